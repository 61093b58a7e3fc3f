import { z } from 'zod'
import { LED_TYPES, type LedType } from '../board/choices'

export const MAX_RECEIVER_LEDS = 4096
export const GLASSES_BOARD_ID = 'adafruit_led_glasses_nrf52840'

const pinName = z.string().regex(/^[A-Za-z]\w{0,31}$/, 'must be a name such as D5 or GP0')

/** The LEDs on a board other than the glasses. Pins are named as in CircuitPython's `board`. */
export const stripSchema = z.strictObject({
  leds: z.enum(Object.keys(LED_TYPES) as LedType[]),
  count: z.int().min(1).max(MAX_RECEIVER_LEDS),
  pin: pinName,
  /** For APA102. */
  clockPin: pinName.optional(),
})
export type Strip = z.output<typeof stripSchema>

export interface CircuitPythonDrive {
  readonly path: string
  readonly name: string
  readonly version: string
  /** Empty before CircuitPython 7. */
  readonly boardId: string
  /** The chip's id, which is also the serial number of its ports. Empty if it is not stated. */
  readonly uid: string
  /** Why the receiver cannot run on it. */
  readonly unusable: string | null
  /** It holds the receiver, or a part of it. */
  readonly canRestore: boolean
}

export interface RestoreReport {
  readonly restored: readonly string[]
  /** The folder of files that could not go back, because newer ones have their names. */
  readonly leftIn: string | null
}
