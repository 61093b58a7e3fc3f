const CERTAIN = 1 << 15
const EVEN = CERTAIN >> 1
/** An estimate moves 1/32 of the way toward each bit it sees. */
const LEARNING_SHIFT = 5
const WINDOW = 2 ** 32
const LEAST_RANGE = 2 ** 24

/** Running estimates that the next bit is 0, out of 32768. */
export function newOdds(count: number): Uint16Array {
  return new Uint16Array(count).fill(EVEN)
}

/** A binary arithmetic coder. Its other half is resources/firmware/core/range_decoder.h. */
export class RangeEncoder {
  private bytes = new Uint8Array(4096)
  private length = 0
  // Not fields: V8 keeps numbers past 31 bits unboxed in a typed array.
  private readonly interval = Float64Array.of(0, WINDOW - 1)

  /** The size of the stream if it ended here. */
  get byteLength(): number {
    return this.length + 4
  }

  bit(odds: Uint16Array, context: number, isSet: boolean): void {
    const chance = odds[context]
    odds[context] = isSet
      ? chance - (chance >> LEARNING_SHIFT)
      : chance + ((CERTAIN - chance) >> LEARNING_SHIFT)
    this.narrow(chance, isSet)
  }

  /** The low `count` bits, highest first, each in the context of those before it. */
  tree(odds: Uint16Array, base: number, value: number, count: number): void {
    for (let node = 1, place = count - 1; place >= 0; place--) {
      const bit = (value >> place) & 1
      this.bit(odds, base + node, bit === 1)
      node = node * 2 + bit
    }
  }

  /** The low `count` bits, highest first, uncompressed. */
  plain(value: number, count: number): void {
    while (count-- > 0) this.narrow(EVEN, ((value >> count) & 1) === 1)
  }

  finish(): Uint8Array {
    for (let byte = 0; byte < 4; byte++) this.shiftOut()
    return this.bytes.slice(0, this.length)
  }

  private narrow(chance: number, isSet: boolean): void {
    const interval = this.interval
    const bound = (interval[1] >>> 15) * chance
    if (isSet) {
      interval[0] += bound
      interval[1] -= bound
    } else {
      interval[1] = bound
    }
    while (interval[1] < LEAST_RANGE) this.shiftOut()
  }

  private shiftOut(): void {
    const interval = this.interval
    if (interval[0] >= WINDOW) {
      let at = this.length - 1
      while (this.bytes[at]++ === 255) at--
    }
    if (this.length === this.bytes.length) {
      const larger = new Uint8Array(this.length * 2)
      larger.set(this.bytes)
      this.bytes = larger
    }
    this.bytes[this.length++] = interval[0] >>> 24
    interval[0] = (interval[0] & 0xffffff) * 256
    interval[1] *= 256
  }
}
