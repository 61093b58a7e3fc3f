import type { Canvas } from './canvas'
import { dim, mix, WHITE, type Color } from './color'
import type { i32 } from './int'

/** A rectangle lit from the top left. Under 3 cells across there is no room for that, and it is flat. */
export function drawTile(
  canvas: Canvas,
  x: i32,
  y: i32,
  width: i32,
  height: i32,
  color: Color,
): void {
  canvas.fillRect(x, y, width, height, color)
  const size = Math.min(width, height)
  if (size < 3) return
  const light = mix(color, WHITE, size < 5 ? 40 : 100)
  const shade = dim(color, 150)
  const bevel = Math.max(1, size >> 3)
  for (let inset = 0; inset < bevel; inset++) {
    const across = width - 2 * inset
    const down = height - 2 * inset
    canvas.fillRect(x + inset, y + inset, across, 1, light)
    canvas.fillRect(x + inset, y + inset, 1, down, light)
    canvas.fillRect(x + inset, y + inset + down - 1, across, 1, shade)
    canvas.fillRect(x + inset + across - 1, y + inset, 1, down, shade)
  }
}
