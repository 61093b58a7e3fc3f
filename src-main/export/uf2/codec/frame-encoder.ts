import { GROUP_LENGTH_BITS, planGroup } from './group-plan'
import { Shape, type Plane } from './planes'
import { StreamWriter } from './stream-writer'

const LONGEST_GROUP = 2 ** GROUP_LENGTH_BITS

/** Compresses frames of three bytes a pixel, without loss, into one stream for the boards. */
export class FrameEncoder {
  /** The stream's size after each frame coded so far. Coding lags `add` by up to 128 frames. */
  readonly sizes: number[] = []
  private readonly shape: Shape
  private readonly writer: StreamWriter
  private readonly waiting: Plane[] = []
  private readonly lastBytes: Uint8Array
  private lastPlane: Plane

  /** Any `width` from 1 up decodes correctly; the true length of a row compresses best. */
  constructor(pixelCount: number, width: number) {
    this.shape = new Shape(pixelCount, width)
    this.writer = new StreamWriter(this.shape)
    this.lastBytes = new Uint8Array(pixelCount * 3)
    this.lastPlane = this.shape.newPlane()
  }

  get byteLength(): number {
    return this.writer.coder.byteLength
  }

  /** Copies the frame, so the caller may reuse it. */
  add(frame: Uint8Array): void {
    if (frame.length !== this.lastBytes.length) {
      throw new RangeError(
        `Expected a frame of ${this.lastBytes.length} bytes, not ${frame.length}`,
      )
    }
    if (Buffer.compare(frame, this.lastBytes) !== 0) {
      this.lastBytes.set(frame)
      this.lastPlane = this.shape.pack(frame)
    }
    this.waiting.push(this.lastPlane)
    if (this.waiting.length === LONGEST_GROUP) this.writeGroup()
  }

  finish(): Uint8Array {
    while (this.waiting.length > 0) this.writeGroup()
    return this.writer.coder.finish()
  }

  private writeGroup(): void {
    const group = planGroup(this.shape, this.waiting, this.writer.palette)
    this.writer.startGroup(group)
    for (const frame of group.frames) {
      this.writer.writeFrame(frame)
      this.sizes.push(this.byteLength)
    }
    this.waiting.splice(0, group.frames.length)
  }
}
