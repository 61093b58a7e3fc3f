import stringify from 'json-stringify-pretty-compact'
import { formatInputs } from '../animation/recorded-play'
import { usedAssets } from '../assets/usage'
import { readJsonText } from './json-text'
import { wholeFps } from './limits'
import { showSchema } from './schema'
import { DEFAULT_LAYER, DEFAULT_SCENE, FORMAT_VERSION } from './show'
import type { Layer, Scene, Show } from './show'
import { InvalidValue, validate } from './validate'

export const SHOW_EXTENSION = '.ledshow'

export function parseShow(text: string, fileName: string): Show {
  return readJsonText(text, fileName, (json) => {
    // Checked first: a newer file's other faults are only things we have not heard of.
    const version = (json as { version?: unknown } | null)?.version
    if (typeof version === 'number' && version > FORMAT_VERSION) {
      const cause = `is newer than this Emberloom, which reads up to ${FORMAT_VERSION}; update Emberloom`
      throw new InvalidValue(['version'], `version ${version}`, cause)
    }
    return validate(showSchema, json, 'the show')
  })
}

function unlessDefault<Value>(value: Value, fallback: unknown): Value | undefined {
  return JSON.stringify(value) === JSON.stringify(fallback) ? undefined : value
}

function unlessEmpty(record: object): object | undefined {
  return Object.keys(record).length > 0 ? record : undefined
}

function layerJson(layer: Layer): object {
  const keys = Object.keys(DEFAULT_LAYER) as (keyof typeof DEFAULT_LAYER)[]
  const settings = keys.map((key) => [key, unlessDefault(layer[key], DEFAULT_LAYER[key])])
  return { effect: layer.effect, ...Object.fromEntries(settings) }
}

function sceneJson({ name, seconds, beats, transition, layers, inputs }: Scene): object {
  return {
    name: unlessDefault(name, DEFAULT_SCENE.name),
    ...(beats === undefined ? { seconds } : { beats }),
    transition: unlessDefault(transition, DEFAULT_SCENE.transition),
    layers: layers.map(layerJson),
    inputs: inputs && formatInputs(inputs),
  }
}

export function formatShow({
  fps,
  seed,
  layout,
  output,
  board,
  music,
  markers,
  playlist,
  assets,
}: Show): string {
  const json = {
    version: FORMAT_VERSION,
    fps: wholeFps(fps),
    seed,
    layout,
    output: {
      ...output,
      gamma: output.gamma ?? undefined,
      colorOrder: output.colorOrder ?? undefined,
      rgbw: unlessDefault(output.rgbw, false),
    },
    board: unlessDefault(board, {}),
    markers: unlessDefault(markers, []),
    playlist: playlist.map(sceneJson),
    music,
    assets: unlessEmpty(usedAssets({ playlist, assets })),
  }
  return `${stringify(json, { maxLength: 100 })}\n`
}
