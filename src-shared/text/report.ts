import { restingValues } from '../animation/animated'
import { stepsAtSpeed } from '../effects/common-params'
import textEffect from '../effects/content/text.effect'
import { SMOOTH_STEPS } from '../effects/timed'
import type { Stage } from '../kernel/stage'
import { resolveLayout } from '../layout/resolve'
import { wire } from '../layout/wiring'
import { layerRate, stageOf } from '../player/layer-setup'
import type { Id, Layer, Show } from '../show/show'
import { bannerOf, stepsInPass } from './banner'

export interface TextReport {
  /** Characters that the font lacks, each once. */
  readonly missing: readonly string[]
  /** From entering to having left. `null` for still text. */
  readonly passSeconds: number | null
  /** The way in which some of the text is never seen. */
  readonly overflow: 'tall' | 'wide' | null
}

function reportOn(layer: Layer, show: Show, whole: Stage): TextReport {
  const stage = stageOf(layer, whole)
  const defaults = Object.entries(textEffect.params).map(([key, spec]) => [key, spec.default])
  const values = { ...Object.fromEntries(defaults), ...restingValues(layer.params) }
  const banner = bannerOf(values, { stage, assets: show.assets })
  const { line, scale, stepsPerDot } = banner
  const isWide = stepsPerDot === 0 && line.width * scale > stage.width
  const rate = layerRate(layer, stepsAtSpeed(SMOOTH_STEPS, Number(values.speed)))
  return {
    missing: line.missing,
    passSeconds: stepsPerDot === 0 ? null : stepsInPass(banner, stage) / rate,
    overflow: line.height * scale > stage.height ? 'tall' : isWide ? 'wide' : null,
  }
}

/** Nothing unless the layer is there and is text. */
export function textReport(show: Show, layerId: Id): TextReport | null {
  const layer = show.playlist.flatMap(({ layers }) => layers).find(({ id }) => id === layerId)
  if (layer?.effect !== textEffect.id) return null
  return reportOn(layer, show, wire(resolveLayout(show.layout)).stage)
}

interface MissingGlyphs {
  /** Places in their lists, from 0. */
  readonly scene: number
  readonly layer: number
  readonly characters: readonly string[]
}

/** Every text layer that cannot be shown as it was typed. */
export function missingGlyphs(show: Show): MissingGlyphs[] {
  const { stage } = wire(resolveLayout(show.layout))
  return show.playlist.flatMap(({ layers }, scene) =>
    layers.flatMap((each, layer) => {
      const characters = each.effect === textEffect.id ? reportOn(each, show, stage).missing : []
      return characters.length > 0 ? [{ scene, layer, characters }] : []
    }),
  )
}
