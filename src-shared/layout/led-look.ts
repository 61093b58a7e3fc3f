// How LEDs are drawn, in the preview and in an exported GIF alike.

/** Below this many pixels to a cell there is no room to draw LEDs apart. */
export const SMALLEST_LED_PIXELS = 4
/** Below this many an LED is drawn fatter, or it would look dim. */
export const LARGE_LED_PIXELS = 14
/** The grey of an LED that is off. */
const UNLIT = 30

/** Keeps a dark LED faintly visible, and leaves a bright one as it is. `tone` is 0..255. */
export function overUnlitGrey(tone: number): number {
  return tone + UNLIT * (1 - tone / 255) ** 4
}
