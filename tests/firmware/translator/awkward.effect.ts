// Each line is one where C and JavaScript would part ways under a naive translation.
import { defineEffect } from '@shared/effects/definition'
import type { Canvas } from '@shared/kernel/canvas'
import { div, type i32 } from '@shared/kernel/int'

const WAVE = Int16Array.from({ length: 8 }, (_, at) => Math.round(Math.sin(at) * 1000))

function pair(first: i32, second: i32): i32 {
  return first * 100 + second
}

abstract class Counter<Seed> {
  protected abstract readonly least: i32
  protected count: i32 = 1
  protected readonly seed: Seed

  constructor(seed: Seed, start: i32) {
    this.seed = seed
    this.count += start
  }

  tick(): void {
    this.count = Math.max(this.least, this.count) & this.mask(this.count)
  }

  protected mask(count: i32): i32 {
    return count
  }
}

abstract class Doubler<Seed = i32> extends Counter<Seed> {
  protected readonly doubled: i32 = this.count * 2
}

class Awkward extends Doubler {
  protected readonly least: i32 = 3
  private readonly bytes: Uint8Array = new Uint8Array(4)

  constructor() {
    super(7, 2)
    this.count += this.doubled + this.seed
  }

  protected override mask(): i32 {
    return 15 + this.doubled
  }

  draw(canvas: Canvas): void {
    const pixels = canvas.pixels
    let int = 0
    pixels[int++] = pair(this.next(), this.next())
    pixels[int++] = this.count - this.next()
    this.count += this.next()
    pixels[int++] = this.count
    pixels[int++] = int
    this.bytes[this.next() & 3] += 200
    pixels[int++] = (this.bytes[0] + this.bytes[1] + 200) >> 1
    pixels[int++] = 1 << (this.count + 30)
    pixels[int++] = div(-this.count, this.count & 3) + (-this.count % 5)
    pixels[int++] = Math.imul(this.count, 0x9e3779b1) ^ 0xff000000
    pixels[int] = WAVE[this.count & (WAVE.length - 1)]
  }

  private next(): i32 {
    return ++this.count
  }
}

export default defineEffect({
  id: 'awkward',
  name: 'Awkward',
  description: '',
  keywords: [],
  category: 'staples',
  params: {},
  presets: [],
  kernel: Awkward,
  stepsPerSecond: () => 1,
})
