import type { PaletteId } from '../palettes/palettes'
import type { NumberParam, PaletteParam } from './params'

/** The player's clock applies it, through `stepsPerSecond`. Kernels never read it. */
export const SPEED = {
  type: 'number',
  label: 'Speed',
  min: 10,
  max: 400,
  unit: '%',
  default: 100,
  help: 'How fast everything moves.',
} as const satisfies NumberParam

export const FLAME_HEIGHT = {
  type: 'number',
  label: 'Flame height',
  min: 40,
  max: 200,
  unit: '%',
  default: 100,
  help: 'How far the flames climb before they cool.',
} as const satisfies NumberParam

/** The steps a second of an effect that takes `usual` steps at a speed of 100%. */
export function stepsAtSpeed(usual: number, speed: number): number {
  return Math.max(1, Math.round((usual * speed) / 100))
}

export function paletteParam(usual: PaletteId, help = 'The colours to draw with.'): PaletteParam {
  return { type: 'palette', label: 'Palette', default: usual, help }
}
