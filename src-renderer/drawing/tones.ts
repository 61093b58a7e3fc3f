/** The screen value for each of the 256 values in a frame. */
export type Tones = Uint8ClampedArray

/** Undoes the gamma, and the current limit's share of the dimming, which is 0..1. */
export function tonesOfLevels(gamma: number, limit: number): Tones {
  const full = 255 * (limit > 0 ? limit : 1)
  return Uint8ClampedArray.from({ length: 256 }, (_, level) => 255 * (level / full) ** (1 / gamma))
}

export const SCREEN_TONES = tonesOfLevels(1, 1)

/** The grey of an LED that is off. */
const UNLIT = 30

/** Keeps dark LEDs faintly visible, and leaves bright ones as they are. */
export function withUnlitGrey(tones: Tones): Tones {
  return tones.map((tone) => tone + UNLIT * (1 - tone / 255) ** 4)
}
