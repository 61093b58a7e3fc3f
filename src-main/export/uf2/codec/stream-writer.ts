import { GROUP_LENGTH_BITS, type Group } from './group-plan'
import type { Plane, Shape } from './planes'
import { readTaps, TAP_COUNT, weigh, WEIGHT_BITS, type Predictor } from './predictor'
import { newOdds, RangeEncoder } from './range-encoder'

/** Errors are learnt apart for each of the three channels, and for palette indices. */
const INDEX_LANE = 3
const LANES = 4
const NOISE_LEVELS = 17

/** Writes the syntax that resources/firmware/core/frame_decoder.c reads, function for function. */
export class StreamWriter {
  readonly coder = new RangeEncoder()
  /** The palette in force, if the frames are indexed. */
  palette?: number[]
  private predictor: Predictor = { snakes: false, weights: new Int32Array(TAP_COUNT), carry: 0 }
  private previous: Plane
  private recentRepeats = 0
  /** A running mean of each lane's error sizes, in eighths of a bit. */
  private readonly noise = new Int32Array(LANES)
  private readonly taps = new Int32Array(TAP_COUNT)
  private readonly repeatOdds = newOdds(16)
  private readonly changeOdds = newOdds(256)
  private readonly zeroOdds = newOdds(32)
  private readonly sizeOdds = newOdds(LANES * NOISE_LEVELS * 8)
  private readonly digitOdds = newOdds(2 * 256)

  constructor(private readonly shape: Shape) {
    this.previous = shape.newPlane()
  }

  startGroup({ frames, palette, predictor }: Group): void {
    const coder = this.coder
    coder.plain(frames.length - 1, GROUP_LENGTH_BITS)
    coder.plain(Number(palette !== this.palette), 1)
    if (palette !== this.palette) this.writePalette(palette)
    coder.plain(Number(predictor !== undefined), 1)
    if (!predictor) return
    this.predictor = predictor
    coder.plain(Number(predictor.snakes), 1)
    for (const weight of [...predictor.weights, predictor.carry]) coder.plain(weight, WEIGHT_BITS)
  }

  writeFrame(frame: Plane): void {
    const repeats = frame === this.previous
    this.coder.bit(this.repeatOdds, this.recentRepeats, repeats)
    this.recentRepeats = (this.recentRepeats * 2 + Number(repeats)) & 15
    if (!repeats) this.writePixels(frame, this.previous)
    this.previous = frame
  }

  private writePalette(palette: number[] | undefined): void {
    this.palette = palette
    this.previous = this.shape.newPlane()
    this.coder.plain(palette?.length ?? 0, 9)
    let last = 0
    for (const color of palette ?? []) {
      for (let lane = 0; lane < 3; lane++) {
        this.writeError(lane, (color >> (lane * 8)) - (last >> (lane * 8)))
      }
      last = color
    }
  }

  private writePixels(frame: Plane, previous: Plane): void {
    const { coder, shape } = this
    for (let at = shape.start; at < shape.end; at++) {
      const above = shape.above(at, this.predictor.snakes)
      const below = above + 2 * shape.width
      const was = previous[at]
      const surroundings =
        +(frame[at - 1] === previous[at - 1]) |
        (+(frame[above] === previous[above]) << 1) |
        (+(frame[at - 1] === was) << 2) |
        (+(frame[above] === was) << 3) |
        (+(previous[at + 1] === was) << 4) |
        (+(previous[above] === was) << 5) |
        (+(previous[below] === was) << 6) |
        (+(was === 0) << 7)
      coder.bit(this.changeOdds, surroundings, frame[at] !== was)
      if (frame[at] === was) continue

      const darkness =
        +(frame[at - 1] === 0) |
        (+(frame[above] === 0) << 1) |
        (+(previous[at + 1] === 0) << 2) |
        (+(previous[below] === 0) << 3) |
        (+(was === 0) << 4)
      coder.bit(this.zeroOdds, darkness, frame[at] === 0)
      if (frame[at] === 0) continue

      readTaps(this.taps, frame, previous, at, above, below)
      this.writeValue(frame[at])
    }
  }

  private writeValue(pixel: number): void {
    const { weights, carry } = this.predictor
    const channels = this.palette ? 1 : 3
    let lastError = 0
    for (let channel = 0; channel < channels; channel++) {
      const sum = weigh(this.taps, weights, channel * 8) + 128
      const guess = Math.max(0, Math.min(255, (sum + carry * lastError) >> 8))
      const value = (pixel >> (channel * 8)) & 255
      this.writeError(this.palette ? INDEX_LANE : channel, value - guess)
      lastError = value - (sum >> 8)
    }
  }

  /** The error modulo 256, folded to 0, -1, 1, -2...: first its size in bits, then its digits. */
  private writeError(lane: number, error: number): void {
    const signed = (error << 24) >> 24
    const folded = (signed << 1) ^ (signed >> 31)
    const size = 32 - Math.clz32(folded)
    const context = (lane * NOISE_LEVELS + (this.noise[lane] >> 2)) * 8
    this.noise[lane] = (this.noise[lane] + size * 8) >> 1
    this.coder.bit(this.sizeOdds, context, size > 0)
    if (size === 0) return
    this.coder.tree(this.sizeOdds, context, size - 1, 3)
    const digits = (lane === INDEX_LANE ? 256 : 0) + (1 << (size - 1))
    this.coder.tree(this.digitOdds, digits, folded, size - 1)
  }
}
