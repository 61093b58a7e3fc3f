import { Engine } from '@shared/player/engine'
import { gammaOf } from '@shared/player/output-settings'
import type { Show } from '@shared/show/show'
import { UserError } from '@shared/user-error'
import type { Progress } from '../../jobs/jobs'
import type { Content } from '../formats'
import { drawBackdrop, framingOf } from './backdrop'
import { gifenc } from './gifenc'
import { ledPainter } from './led-painter'

const MOST_FPS = 25
const MOST_SECONDS = 300
/** A longer show gets a smaller picture, so that the file can still be posted. */
const PIXELS = { inAllFrames: 30e6, leastInFrame: 20_000, mostInFrame: 480 * 480, side: 640 }
/** A palette is chosen from about this many pixels. */
const SAMPLED_PIXELS = 8000
/** The place in a palette of pixels that stay as they were. */
const UNCHANGED = 255
const KEEP_FRAME = 1
/** In hundredths of a second. Browsers stretch anything shorter to a tenth. */
const LEAST_DELAY = 2

function paletteFor(pixels: Uint32Array): number[][] {
  // An odd step does not fall into line with the columns of LEDs.
  const step = Math.floor(pixels.length / SAMPLED_PIXELS) | 1
  const sample = new Uint32Array(Math.ceil(pixels.length / step)).map((_, at) => pixels[at * step])
  return gifenc.quantize(new Uint8Array(sample.buffer), UNCHANGED)
}

/** Only the pixels that differ from the frame before. */
function indexed(
  rgba: Uint8Array,
  before?: Uint8Array,
): { indices: Uint8Array; palette: number[][] } {
  const now = new Uint32Array(rgba.buffer)
  const was = before && new Uint32Array(before.buffer)
  const spots: number[] = []
  for (let at = 0; at < now.length; at++) if (!was || now[at] !== was[at]) spots.push(at)
  const changed = new Uint32Array(spots.length).map((_, at) => now[spots[at]])
  const palette = changed.length > 0 ? paletteFor(changed) : []
  const places = gifenc.applyPalette(new Uint8Array(changed.buffer), palette)
  const indices = new Uint8Array(now.length).fill(UNCHANGED)
  spots.forEach((spot, at) => (indices[spot] = places[at]))
  while (palette.length <= UNCHANGED) palette.push([0, 0, 0])
  return { indices, palette }
}

/** One lap of the preview, on a loop. */
export async function gifContent(show: Show, progress: Progress): Promise<Content> {
  // Dither only adds noise at a GIF's frame rate.
  const engine = new Engine({ ...show, output: { ...show.output, dither: false } })
  const { layout } = engine
  const { frameCount, seconds } = engine.player.timeline
  if (seconds > MOST_SECONDS) {
    const length = `This show lasts ${Math.ceil(seconds)} s`
    throw new UserError(`${length}, and a GIF at most ${MOST_SECONDS} s. Shorten a copy of it`)
  }
  const stride = Math.ceil(show.fps / MOST_FPS)
  const share = (PIXELS.inAllFrames * stride) / frameCount
  const area = Math.min(PIXELS.mostInFrame, Math.max(PIXELS.leastInFrame, share))
  const framing = framingOf(layout, area, PIXELS.side)
  const backdrop = await drawBackdrop(layout, framing)
  const paint = ledPainter(layout, framing, backdrop, gammaOf(show.output, layout))
  /** Delays come from summed time, so that their rounding never adds up. */
  const hundredthsAt = (frame: number): number => Math.round((100 * frame) / show.fps)

  function* chunks(): Iterable<Uint8Array> {
    const encoder = gifenc.GIFEncoder({ auto: false })
    encoder.writeHeader()
    let before: Uint8Array | undefined
    for (let frame = 0; frame < frameCount;) {
      let end = frame + stride
      if (hundredthsAt(frameCount) - hundredthsAt(end) < LEAST_DELAY) end = frameCount
      const rgba = paint(engine.render(frame))
      const { indices, palette } = indexed(rgba, before)
      encoder.writeFrame(indices, framing.width, framing.height, {
        palette,
        delay: 10 * Math.max(LEAST_DELAY, hundredthsAt(end) - hundredthsAt(frame)),
        first: !before,
        transparent: before !== undefined,
        transparentIndex: UNCHANGED,
        dispose: KEEP_FRAME,
      })
      if (end === frameCount) encoder.finish()
      yield encoder.bytes()
      encoder.reset()
      before = rgba
      frame = end
      progress(end / frameCount)
    }
  }
  return { chunks: chunks() }
}
