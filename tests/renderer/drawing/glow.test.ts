import { expect, test } from 'vitest'
import { resolveLayout } from '@shared/layout/resolve'
import { Glow } from '../../../src-renderer/drawing/glow'
import { SCREEN_TONES } from '../../../src-renderer/drawing/tones'

test.each(['dotstar-wing', '64x32'])(
  'on %s the glow is centred on its LED and keeps its hue',
  (spec) => {
    const layout = resolveLayout(spec)
    const glow = new Glow(layout)
    const rgb = new Uint8Array(layout.leds.length * 3)
    rgb[rgb.length - 3] = 255
    const picture = new Uint8ClampedArray(glow.width * glow.height * 4)
    glow.render(rgb, SCREEN_TONES, picture)

    const brightest = picture.indexOf(Math.max(...picture)) / 4
    const { left, top, width, height } = glow.bounds
    const [x, y] = layout.leds.at(-1)
    expect(left + (((brightest % glow.width) + 0.5) / glow.width) * width).toBeCloseTo(x)
    expect(top + ((Math.floor(brightest / glow.width) + 0.5) / glow.height) * height).toBeCloseTo(y)
    expect(picture.some((value, at) => at % 4 > 0 && value > 0)).toBe(false)
  },
)
