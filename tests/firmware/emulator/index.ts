import { Eyelights } from './eyelights'
import type { Frame } from './machine'
import { Pico } from './pico'
import type { Pulses } from './ws2812-strip'

export { Eyelights, Pico, type Frame }

/** Copies the file to emulated glasses, and gives the first frames on their I2C bus. */
export function runEyelights(
  uf2: Uint8Array,
  frameCount: number,
): { frames: Frame[]; globalCurrent: number } {
  const glasses = new Eyelights(uf2)
  return { frames: glasses.runFrames(frameCount), globalCurrent: glasses.panel.globalCurrent }
}

/** Copies the file to an emulated Pico, and gives the first frames on the pin. */
export function runPico(
  uf2: Uint8Array,
  pin: number,
  frameCount: number,
): { frames: Frame[]; pulses: Pulses } {
  const pico = new Pico(uf2, pin)
  return { frames: pico.runFrames(frameCount), pulses: pico.strip.pulses }
}
