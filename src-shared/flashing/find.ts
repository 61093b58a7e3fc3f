import { Engine } from '../player/engine'
import { budgetOf } from '../player/output-settings'
import { NO_BUDGET } from '../kernel/output'
import type { Show } from '../show/show'
import { Lights } from './lights'
import { FlashMeter, type Reading } from './meter'
import type { Passage } from './passage'

/** The second lap is followed until a whole second lies beyond the first scene's transition. */
const SEAM_SECONDS = 2

const GENERAL = 1
const RED = 2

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

/** A passage that only just reaches over the loop's seam belongs to the scenes on its own side. */
function withoutGraze(passages: Passage[], frameCount: number, fps: number): Passage[] {
  const [first, last] = [passages[0], passages[passages.length - 1]]
  if (first === last || first.firstFrame > 0 || last.endFrame < frameCount) return passages
  const [head, tail] = [first.endFrame, frameCount - last.firstFrame]
  if (Math.min(head, tail) >= Math.min(fps, Math.max(head, tail) / 4)) return passages
  return head < tail ? passages.slice(1) : passages.slice(0, -1)
}

/**
 * Plays a lap and its seam. Light is measured against the display's own white, since eyes adapt to
 * a dim one: as the show asks for it, and again as the current limit leaves it, which can make
 * steady LEDs flash. The LEDs' mean is one more light, for flashes that hop from place to place.
 */
export function findFlashing(
  show: Show,
  progress?: (fraction: number) => void,
  margin = 0,
): Passage[] {
  const { fps, output } = show
  const engine = new Engine(show)
  const { layout, player } = engine
  const { frameCount, spans } = player.timeline
  if (frameCount === 0 || output.brightness === 0) return []

  const lights = new Lights(layout, output)
  const hasLimit = budgetOf(output, layout) !== NO_BUDGET
  const meters = (hasLimit ? [false, true] : [false]).map((isLimited) => {
    return {
      isLimited,
      leds: new FlashMeter(lights.leds.length / 3, fps, margin),
      mean: new FlashMeter(1, fps, margin),
    }
  })
  const marks = new Uint8Array(frameCount)
  const mark = (frame: number, { general, red }: Reading): void => {
    for (let at = general ?? frame + 1; at <= frame; at++) marks[at % frameCount] |= GENERAL
    for (let at = red ?? frame + 1; at <= frame; at++) marks[at % frameCount] |= RED
  }

  const end = frameCount + spans[0].transitionFrames + Math.ceil(SEAM_SECONDS * fps)
  for (let frame = 0; frame < end; frame++) {
    const { canvas, limit } = hasLimit
      ? engine.render(frame)
      : { canvas: player.render(frame), limit: 1 }
    const changed = lights.take(canvas.pixels)
    for (const { isLimited, leds, mean } of meters) {
      const scale = isLimited ? limit : 1
      mark(frame, leds.add(frame, lights.leds, scale, changed))
      mark(frame, mean.add(frame, lights.mean, scale))
    }
    progress?.((frame + 1) / end)
  }
  return withoutGraze(passagesOf(marks), frameCount, fps)
}
