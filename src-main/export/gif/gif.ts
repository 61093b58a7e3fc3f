import { Engine } from '@shared/player/engine'
import { gammaOf } from '@shared/player/output-settings'
import type { Show } from '@shared/show/show'
import { UserError } from '@shared/user-error'
import type { Progress } from '../../jobs/jobs'
import type { Content } from '../formats'
import { chooseCamera, type Step } from './camera'
import { GIF_END, GIF_START } from './frame-encoder'

const MOST_FPS = 25
const MOST_SECONDS = 300
/** Leaves room for a poor estimate under the 10 MB that chat services commonly take. */
const AIMED_BYTES = 8e6
const SAMPLED_STEPS = 24
/** In hundredths of a second. Browsers stretch anything shorter to a tenth. */
const LEAST_DELAY = 2

/** Spread evenly over the show. */
function sampleSteps(engine: Engine, stride: number): Step[] {
  const { frameCount } = engine.player.timeline
  const count = Math.min(SAMPLED_STEPS, Math.ceil(frameCount / (2 * stride)))
  const levelsAt = (frame: number): Uint8Array =>
    engine.render(Math.min(frame, frameCount - 1)).levels.slice()
  return Array.from({ length: count }, (_, step) => {
    const frame = Math.floor(((step + 0.5) * frameCount) / count)
    return [levelsAt(frame), levelsAt(frame + stride)]
  })
}

/** One lap of the preview, on a loop, as large as a file fit for posting allows. */
export async function gifContent(show: Show, progress: Progress): Promise<Content> {
  // Dimming spares eyes and batteries, but would only make a picture dull. Dither would add noise.
  const output = { ...show.output, brightness: 1, maxMilliamps: null, dither: false }
  const engine = new Engine({ ...show, output })
  const { layout } = engine
  const { frameCount, seconds } = engine.player.timeline
  if (seconds > MOST_SECONDS) {
    const length = `This show lasts ${Math.ceil(seconds)} s`
    throw new UserError(`${length}, and a GIF at most ${MOST_SECONDS} s. Shorten a copy of it`)
  }
  const stride = Math.ceil(show.fps / MOST_FPS)
  const { paint, encode } = await chooseCamera(
    layout,
    gammaOf(output, layout),
    sampleSteps(engine, stride),
    (AIMED_BYTES * stride) / frameCount,
  )
  /** Delays come from summed time, so that their rounding never adds up. */
  const hundredthsAt = (frame: number): number => Math.round((100 * frame) / show.fps)

  function* chunks(): Iterable<Uint8Array> {
    yield GIF_START
    let before: Uint8Array | undefined
    for (let frame = 0; frame < frameCount;) {
      let end = frame + stride
      if (hundredthsAt(frameCount) - hundredthsAt(end) < LEAST_DELAY) end = frameCount
      const rgba = paint(engine.render(frame).levels)
      yield encode(
        rgba,
        before,
        10 * Math.max(LEAST_DELAY, hundredthsAt(end) - hundredthsAt(frame)),
      )
      before = rgba
      frame = end
      progress(end / frameCount)
    }
    yield GIF_END
  }
  return { chunks: chunks() }
}
