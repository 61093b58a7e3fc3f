import type { Canvas } from '../../../kernel/canvas'
import { BLACK, rgb } from '../../../kernel/color'

// What a layer shows until it is given a file.

/** A strip of film that slides by. */
export function drawFilm(canvas: Canvas, step: number): void {
  const { width, height } = canvas.stage
  const unit = Math.max(1, Math.round(height / 8))
  const cell = 2 * unit * Math.ceil(height / (2 * unit))
  canvas.fill(BLACK)
  for (let x = 0; x < width; x++) {
    const along = x + Math.floor((step * unit) / 60)
    if (along % cell >= unit) {
      const shade = Math.floor(((along % cell) * 120) / cell)
      const edge = height < 7 ? 1 : 2 * unit
      canvas.fillRect(x, edge, 1, height - 2 * edge, rgb(30 + shade, 90, 220 - shade))
    }
    if (along % (2 * unit) >= unit) continue
    for (const y of [0, height - unit]) canvas.fillRect(x, y, 1, unit, rgb(200, 190, 160))
  }
}

const BULBS = [rgb(230, 30, 20), rgb(20, 190, 50), rgb(255, 170, 20), rgb(30, 80, 255)]

/** A string of coloured bulbs that steps along the wire. */
export function bulbAt(led: number, ms: number): number {
  const place = led + Math.floor(ms / 500)
  return place % 3 === 0 ? BULBS[(place / 3) % BULBS.length] : BLACK
}
