import type { BoardId } from '@shared/boards'
import { EYELIGHTS_REGISTERS } from '@shared/layout/eyelights'

/** The most that the decoder spends on a pixel, on noise, with room for slow reads of flash. */
export const DECODE_CYCLES_PER_LED = 3000

/** What the exporter must know about a board's chip, bootloader and player. */
export interface Target {
  readonly familyId: number
  /** The flash that belongs to the player and its show. The end is exclusive. */
  readonly flashStart: number
  readonly flashEnd: number
  /** A word that the bootloader would take as an order. */
  readonly forbiddenWord?: { readonly address: number; readonly value: number }
  /** As many as the player's RAM holds. */
  readonly maxLeds: number
  /** For an LED driver chip: its current setting, and its PWM index for each byte of a frame. */
  readonly globalCurrent: number
  readonly channelMap: readonly number[]
  /** The shortest time from one frame to the next, whatever the frames hold. */
  frameMicros(ledCount: number): number
}

export const TARGETS: Record<BoardId, Target> = {
  eyelights: {
    familyId: 0xada52840,
    // Above the S140 6.x SoftDevice, below the bootloader's data.
    flashStart: 0x26000,
    flashEnd: 0xea000,
    forbiddenWord: { address: 0x26200, value: 0x87eeb07c },
    maxLeds: EYELIGHTS_REGISTERS.length / 3,
    globalCurrent: 20,
    channelMap: EYELIGHTS_REGISTERS,
    // The I2C transfer, then decoding at 64 MHz.
    frameMicros: (ledCount) => 9200 + (ledCount * DECODE_CYCLES_PER_LED) / 64,
  },
  pico: {
    familyId: 0xe48bff56,
    flashStart: 0x10000000,
    flashEnd: 0x10200000,
    maxLeds: 8192,
    globalCurrent: 0,
    channelMap: [],
    // The wire and its latch. Decoding at 125 MHz is quicker, and goes on meanwhile.
    frameMicros: (ledCount) => 30 * ledCount + 330,
  },
}
