import type { Layout } from '@shared/layout/layout'
import { LARGE_LED_PIXELS, overUnlitGrey, SMALLEST_LED_PIXELS } from '@shared/layout/led-look'
import type { Framing } from './backdrop'

/** Its strength at the LED's edge, and how far it reaches from the centre, in cells. */
const GLOW = { strength: 0.3, reach: 0.95 }

/** A pixel near an LED: its place from the centre, and the shares of body and of glow in it. */
interface Dab {
  readonly x: number
  readonly y: number
  readonly body: number
  readonly glow: number
}

function dabsOf({ form }: Layout, cell: number, hasGlow: boolean): Dab[] {
  const isSquare = form === 'screen' || cell < SMALLEST_LED_PIXELS
  const radius = cell * (cell < LARGE_LED_PIXELS ? 0.42 : form === 'glasses' ? 0.31 : 0.36)
  const reach = Math.ceil(cell * GLOW.reach)
  const middle = cell % 2 === 0 ? 0.5 : 0
  const dabs: Dab[] = []
  for (let y = -reach; y <= reach; y++) {
    for (let x = -reach; x <= reach; x++) {
      const distance = Math.hypot(x + middle, y + middle)
      const covered = isSquare
        ? Number(Math.max(Math.abs(x + middle), Math.abs(y + middle)) < cell / 2)
        : Math.min(1, Math.max(0, radius + 0.5 - distance))
      // Two shades of edge are smooth enough, and compress far better than many.
      const body = hasGlow ? covered : Math.round(3 * covered) / 3
      const fading = Math.min(1, Math.max(0, (reach - distance) / (reach - radius)))
      const glow = isSquare || !hasGlow ? 0 : GLOW.strength * fading ** 2 * (1 - body)
      if (body > 0 || glow > 0.01) dabs.push({ x, y, body, glow })
    }
  }
  return dabs
}

/** Gives a function that paints a frame's LEDs on the backdrop, in screen colours as the preview does. */
export function ledPainter(
  layout: Layout,
  { width, height, cell, centres }: Framing,
  backdrop: Uint8Array,
  { gamma, hasGlow }: { gamma: number; hasGlow: boolean },
): (levels: Uint8Array) => Uint8Array {
  const dabs = dabsOf(layout, cell, hasGlow)
  const tones = Float64Array.from({ length: 256 }, (_, level) => 255 * (level / 255) ** (1 / gamma))
  return (levels) => {
    const rgba = new Uint8ClampedArray(backdrop)
    centres.forEach((centre, led) => {
      if (!centre) return
      const left = Math.floor(centre[0] + 1e-6)
      const top = Math.floor(centre[1] + 1e-6)
      for (let channel = 0; channel < 3; channel++) {
        const tone = tones[levels[3 * led + channel]]
        const lit = layout.form === 'screen' ? tone : overUnlitGrey(tone)
        for (const { x, y, body, glow } of dabs) {
          if (left + x < 0 || left + x >= width || top + y < 0 || top + y >= height) continue
          const at = 4 * ((top + y) * width + left + x) + channel
          rgba[at] += (lit - backdrop[at]) * body + tone * glow
        }
      }
    })
    return new Uint8Array(rgba.buffer)
  }
}
