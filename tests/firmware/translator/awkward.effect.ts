// Each line is one where C and JavaScript would part ways under a naive translation.
import { defineEffect } from '@shared/effects/definition'
import type { Canvas } from '@shared/kernel/canvas'
import { div, type i32 } from '@shared/kernel/int'

const WAVE = Int16Array.from({ length: 8 }, (_, at) => Math.round(Math.sin(at) * 1000))

function pair(first: i32, second: i32): i32 {
  return first * 100 + second
}

class Awkward {
  private count: i32 = 1
  private readonly bytes: Uint8Array = new Uint8Array(4)

  tick(): void {
    this.count &= 15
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
