/**
 * A frame as one word a pixel: a palette index, or three bytes with the first lowest. A margin of
 * zeros at each end gives every pixel its neighbours.
 */
export type Plane = Int32Array

/** The size of a stream's frames. The last row may be short. */
export class Shape {
  /** Where the pixels start and end in a plane. */
  readonly start: number
  readonly end: number

  constructor(
    readonly pixelCount: number,
    readonly width: number,
  ) {
    this.start = 2 * width + 1
    this.end = this.start + pixelCount
  }

  newPlane(): Plane {
    return new Int32Array(this.end + this.start)
  }

  pack(frame: Uint8Array): Plane {
    const plane = this.newPlane()
    for (let at = this.start, byte = 0; at < this.end; at++, byte += 3) {
      plane[at] = frame[byte] | (frame[byte + 1] << 8) | (frame[byte + 2] << 16)
    }
    return plane
  }

  /** The pixel over the one at `at`. In a snake, each row runs against the one before. */
  above(at: number, snakes: boolean): number {
    return snakes ? at - 1 - 2 * ((at - this.start) % this.width) : at - this.width
  }
}
