import type { Ili9486 } from './ili9486'

/** How many pixels differ from the picture in RGB565, enlarged `scale` times, centred on black. */
export function wrongPixels(display: Ili9486, { width, height, rgb }, scale: number) {
  const [left, top] = [(480 - width * scale) >> 1, (320 - height * scale) >> 1]
  return display.picture.filter((color, pixel) => {
    const x = Math.floor(((pixel % 480) - left) / scale)
    const y = Math.floor((Math.floor(pixel / 480) - top) / scale)
    if (x < 0 || y < 0 || x >= width || y >= height) return color !== 0
    const at = (y * width + x) * 3
    return color !== (rgb[at] >> 3) * 2048 + (rgb[at + 1] >> 2) * 32 + (rgb[at + 2] >> 3)
  }).length
}
