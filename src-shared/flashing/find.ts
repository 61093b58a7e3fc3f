import { blue, green, red } from '../kernel/color'
import type { Layout } from '../layout/layout'
import { wire } from '../layout/wiring'
import { Engine } from '../player/engine'
import { budgetOf, curvesOf } from '../player/output-settings'
import { NO_BUDGET } from '../kernel/output'
import type { Show } from '../show/show'
import { FlashMeter } from './meter'
import type { Passage } from './passage'

/** A larger display is judged by this many LEDs, scattered over it. */
const MOST_LEDS = 1024
const GOLDEN_RATIO = 0.6180339887
const FULL_CURVE = 255 * 256
/** What a screen does to the levels that it is sent. */
const SCREEN_GAMMA = 2.2
/** The second lap is followed until a whole second lies beyond the first scene's transition. */
const SEAM_SECONDS = 2

const GENERAL = 1
const RED = 2

function watchedPixels(layout: Layout): Int32Array {
  const lit = wire(layout).ledPixels.filter((pixel) => pixel >= 0)
  if (lit.length <= MOST_LEDS) return lit
  return Int32Array.from({ length: MOST_LEDS }, (_, sample) => {
    return lit[Math.floor(((sample * GOLDEN_RATIO) % 1) * lit.length)]
  })
}

function passagesOf(marks: Uint8Array): Passage[] {
  const passages: Passage[] = []
  for (let frame = 0; frame < marks.length; frame++) {
    const firstFrame = frame
    let kinds = 0
    while (marks[frame]) kinds |= marks[frame++]
    if (kinds) passages.push({ firstFrame, endFrame: frame, red: (kinds & RED) !== 0 })
  }
  return passages
}

/**
 * Plays a lap and its seam. Light is measured against the display's own white, since eyes adapt to
 * a dim one: as the show asks for it, and again as the current limit leaves it, which can make
 * steady LEDs flash. The LEDs' mean is one more light, for flashes that hop from place to place.
 */
export function findFlashing(show: Show, progress?: (fraction: number) => void): Passage[] {
  const { fps, output } = show
  const engine = new Engine(show)
  const { layout, player } = engine
  const { frameCount, spans } = player.timeline
  if (frameCount === 0 || output.brightness === 0) return []

  const pixels = watchedPixels(layout)
  const curves = Float32Array.from(curvesOf(output, layout), (level) => {
    return (level / FULL_CURVE) ** (layout.form === 'screen' ? SCREEN_GAMMA : 1)
  })
  const [leds, mean] = [new Float32Array(3 * pixels.length), new Float32Array(3)]
  const hasLimit = budgetOf(output, layout) !== NO_BUDGET
  const meters = (hasLimit ? [false, true] : [false]).flatMap((isLimited) =>
    [leds, mean].map((light) => {
      return { isLimited, light, meter: new FlashMeter(light.length / 3, fps) }
    }),
  )
  const marks = new Uint8Array(frameCount)
  const mark = (since: number | undefined, frame: number, kind: number): void => {
    for (let at = since ?? Infinity; at <= frame; at++) marks[at % frameCount] |= kind
  }

  const end = frameCount + spans[0].transitionFrames + Math.ceil(SEAM_SECONDS * fps)
  for (let frame = 0; frame < end; frame++) {
    const { canvas, limit } = hasLimit
      ? engine.render(frame)
      : { canvas: player.render(frame), limit: 1 }
    mean.fill(0)
    for (let led = 0; led < pixels.length; led++) {
      const color = canvas.pixels[pixels[led]]
      mean[0] += (leds[3 * led] = curves[red(color)]) / pixels.length
      mean[1] += (leds[3 * led + 1] = curves[256 + green(color)]) / pixels.length
      mean[2] += (leds[3 * led + 2] = curves[512 + blue(color)]) / pixels.length
    }
    for (const { isLimited, light, meter } of meters) {
      const reading = meter.add(frame, light, isLimited ? limit : 1)
      mark(reading.general, frame, GENERAL)
      mark(reading.red, frame, RED)
    }
    progress?.((frame + 1) / end)
  }
  return passagesOf(marks)
}
