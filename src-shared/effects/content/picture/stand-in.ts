import type { Picture } from '../../../assets/picture'

const LONGEST_SIDE = 64
const SKY = [
  [16, 60, 170],
  [40, 100, 210],
  [90, 150, 235],
]
const SUN = [255, 205, 50]
const NEAR_HILL = [30, 160, 70]
const FAR_HILL = [10, 95, 70]

/** Hills and a sun in the grid's shape, for a layer that has no picture yet. */
export function standIn(gridWidth: number, gridHeight: number): Picture {
  const scale = Math.min(1, LONGEST_SIDE / Math.max(gridWidth, gridHeight))
  const [width, height] = [gridWidth, gridHeight].map((side) => Math.ceil(side * scale))
  const rgba = new Uint8Array(4 * width * height).fill(255)
  for (let cell = 0; cell < width * height; cell++) {
    const x = ((cell % width) + 0.5) / width
    const y = (Math.floor(cell / width) + 0.5) / height
    const fromSun = Math.hypot((x - 0.76) * width, (y - 0.27) * height)
    let color = fromSun < Math.max(1, 0.14 * height) ? SUN : SKY[Math.min(2, Math.floor(y * 4))]
    if (y > 0.58 + 1.3 * Math.abs(x - 0.72)) color = FAR_HILL
    if (y > 0.38 + 1.3 * Math.abs(x - 0.3)) color = NEAR_HILL
    rgba.set(color, 4 * cell)
  }
  return { width, height, delays: [1000], rgba }
}
