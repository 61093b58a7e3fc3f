/** How frames are put on a wire. */
export interface Protocol {
  readonly name: string
  readonly maxLeds: number
  /** Takes three bytes an LED, in the order that they are to be sent. */
  encode(leds: Uint8Array): Uint8Array
}
