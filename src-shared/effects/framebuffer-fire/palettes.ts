import { rgb, type Color } from '../../kernel/color'
import type { i32 } from '../../kernel/int'
import { fillGradient } from '../../kernel/palette'

export enum Fuel {
  Wood,
  Gas,
  Copper,
}

// prettier-ignore
const GAS = Int32Array.of(
  0, 0x000000, 24, 0x0010b0, 48, 0x0060ff, 68, 0x50c8ff, 84, 0xfff0a0, 104, 0xffffff, 255, 0xffffff,
)
// prettier-ignore
const COPPER = Int32Array.of(
  0, 0x000000, 30, 0x009030, 60, 0x20e070, 96, 0xd0ffd0, 255, 0xf0fff0,
)

function woodColor(heat: i32): Color {
  if (heat < 32) return rgb(heat * 7, 0, 0)
  if (heat < 64) return rgb(224, (heat - 32) * 4, 0)
  if (heat < 96) return rgb(160 + heat, 128 + (heat - 64) * 3, 0)
  return rgb(255, 255, 128)
}

/** One colour for each heat, 0..255. Above the seeds, heat seldom passes 100. */
export function fillPalette(palette: Int32Array, fuel: Fuel): void {
  if (fuel === Fuel.Gas) fillGradient(palette, GAS)
  else if (fuel === Fuel.Copper) fillGradient(palette, COPPER)
  else for (let heat = 0; heat < 256; heat++) palette[heat] = woodColor(heat)
}
