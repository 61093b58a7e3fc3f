import type { Canvas } from './canvas'
import { clamp, div, lerp, type i32 } from './int'

/**
 * A coarse grid of heat, 0..255, that is stretched over a canvas through a palette. It keeps its
 * previous state too, so a slow simulation can be shown as smooth motion.
 */
export class HeatMap {
  readonly columns: i32
  readonly rows: i32
  readonly heat: Uint8Array
  private readonly previous: Uint8Array
  /** Working space for `paint`: one canvas row in 1/256 heat, with its last entry repeated. */
  private readonly line: Int32Array

  constructor(columns: i32, rows: i32) {
    this.columns = columns
    this.rows = rows
    this.heat = new Uint8Array(columns * rows)
    this.previous = new Uint8Array(columns * rows)
    this.line = new Int32Array(columns + 1)
  }

  /** Call before writing a new state into `heat`. */
  remember(): void {
    for (let cell = 0; cell < this.heat.length; cell++) this.previous[cell] = this.heat[cell]
  }

  /** `progress` runs from 0, the previous state, to 256. The palette has 256 colours. */
  paint(canvas: Canvas, palette: Int32Array, progress: i32): void {
    const width = canvas.stage.width
    const height = canvas.stage.height
    const pixels = canvas.pixels
    const line = this.line
    // Places are in 1/65536 of a map cell. The outermost cells of map and canvas coincide.
    const strideX = div((this.columns - 1) << 16, width - 1)
    const strideY = div((this.rows - 1) << 16, height - 1)
    for (let y = 0; y < height; y++) {
      this.fillLine(height === 1 ? (this.rows - 1) << 15 : y * strideY, progress)
      const start = y * width
      for (let x = 0; x < width; x++) {
        const place = x * strideX
        const column = place >> 16
        pixels[start + x] = palette[lerp(line[column], line[column + 1], (place >> 8) & 255) >> 8]
      }
    }
  }

  private fillLine(place: i32, progress: i32): void {
    const columns = this.columns
    const above = (place >> 16) * columns
    const below = clamp((place >> 16) + 1, 0, this.rows - 1) * columns
    for (let column = 0; column < columns; column++) {
      const upper = this.heatAt(above + column, progress)
      const lower = this.heatAt(below + column, progress)
      this.line[column] = lerp(upper, lower, (place >> 8) & 255)
    }
    this.line[columns] = this.line[columns - 1]
  }

  private heatAt(cell: i32, progress: i32): i32 {
    return this.previous[cell] * (256 - progress) + this.heat[cell] * progress
  }
}
