import { restingValues } from '../animation/animated'
import { stepsAtSpeed } from '../effects/common-params'
import textEffect from '../effects/content/text.effect'
import { SMOOTH_STEPS } from '../effects/timed'
import type { Stage } from '../kernel/stage'
import { resolveLayout } from '../layout/resolve'
import { wire } from '../layout/wiring'
import { layerRate, shownLayers, stageOf } from '../player/layer-setup'
import { LIMITS } from '../show/limits'
import type { Id, Layer, Scene, Show } from '../show/show'
import { bannerOf, stepsInPass } from './banner'

/** A scene this much shorter than a pass loses at most the last dot's way out. */
const SLACK_SECONDS = 0.05

interface Setting {
  /** Characters that the font lacks, each once. */
  readonly missing: readonly string[]
  /** From entering to having left. `null` for still text. */
  readonly passSeconds: number | null
  /** The way in which some of the text is never seen. */
  readonly overflow: 'tall' | 'wide' | null
}

export interface TextReport extends Setting {
  /** The scene's length that holds one pass. `null` for still text. */
  readonly fitSeconds: number | null
  /** The scene ends before the pass does. */
  readonly isCutOff: boolean
}

let lastWired: { layout: Show['layout']; stage: Stage } | undefined

/** Kept from one key to the next, as wiring a large layout takes longer than a frame. */
function wholeStage({ layout }: Show): Stage {
  if (lastWired?.layout !== layout) lastWired = { layout, stage: wire(resolveLayout(layout)).stage }
  return lastWired.stage
}

const sceneLength = (seconds: number): number =>
  Math.min(LIMITS.sceneSeconds.max, Math.round(seconds * 100) / 100)

export const cutsOff = (scene: Scene, messageSeconds: number): boolean =>
  scene.seconds < messageSeconds - SLACK_SECONDS

function reportOn(layer: Layer, show: Show): Setting {
  const stage = stageOf(layer, wholeStage(show))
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
  const scene = show.playlist.find(({ layers }) => layers.some(({ id }) => id === layerId))
  const layer = scene?.layers.find(({ id }) => id === layerId)
  if (!scene || layer?.effect !== textEffect.id) return null
  const setting = reportOn(layer, show)
  const fitSeconds = setting.passSeconds && sceneLength(setting.passSeconds)
  return { ...setting, fitSeconds, isCutOff: cutsOff(scene, fitSeconds ?? 0) }
}

/** The length that a scene needs for one pass of its longest message; 0 if nothing scrolls. */
export function messageSeconds({ layers }: Scene, show: Show): number {
  const texts = shownLayers(layers).filter(({ effect }) => effect === textEffect.id)
  return sceneLength(Math.max(0, ...texts.map((layer) => reportOn(layer, show).passSeconds ?? 0)))
}

export interface CutMessage {
  readonly sceneId: Id
  /** The length that would hold it. */
  readonly seconds: number
}

/** The scenes that end before their message does. */
export function cutMessages(show: Show): CutMessage[] {
  return show.playlist.flatMap((scene) => {
    const seconds = messageSeconds(scene, show)
    return cutsOff(scene, seconds) ? [{ sceneId: scene.id, seconds }] : []
  })
}

interface MissingGlyphs {
  /** Places in their lists, from 0. */
  readonly scene: number
  readonly layer: number
  readonly characters: readonly string[]
}

/** Every text layer that cannot be shown as it was typed. */
export function missingGlyphs(show: Show): MissingGlyphs[] {
  return show.playlist.flatMap(({ layers }, scene) =>
    layers.flatMap((each, layer) => {
      const characters = each.effect === textEffect.id ? reportOn(each, show).missing : []
      return characters.length > 0 ? [{ scene, layer, characters }] : []
    }),
  )
}
