import { panel, type Layout, type Point } from './layout'
import { PRESETS } from './presets'

export interface CustomLayout {
  readonly width: number
  readonly height: number
  readonly leds: readonly (Point | null)[]
}

/** A layout as a show names it: a preset, `WxH`, or the LEDs one by one. */
export type LayoutSpec = string | CustomLayout

export function parseSize(text: string): { width: number; height: number } | undefined {
  const match = /^(\d+)x(\d+)$/.exec(text)
  return match ? { width: Number(match[1]), height: Number(match[2]) } : undefined
}

/** For a spec that has been validated. */
export function resolveLayout(spec: LayoutSpec): Layout {
  if (typeof spec !== 'string') return panel('Custom layout', spec.width, spec.height, spec.leds)
  const size = parseSize(spec)
  if (size) return panel(`${size.width}×${size.height} panel`, size.width, size.height)
  const preset = PRESETS.get(spec)
  if (!preset) throw new Error(`No layout is called ${spec}`)
  return preset.build()
}
