import type { Canvas } from '../../kernel/canvas'
import { BLACK } from '../../kernel/color'
import { div, squareRoot, type i32 } from '../../kernel/int'
import type { Stage } from '../../kernel/stage'

// A platypus that faces left: pixel art where cells are few, and ovals at any larger size.

const FULL_WIDTH = 100
const FULL_HEIGHT = 41

/** 0 is clear; then fur, belly, tail, bill, dark orange, white, pupil, and the fur's highlight. */
// prettier-ignore
const INKS = Int32Array.of(
  0, 0xa8642c, 0xe0b078, 0x7c4424, 0xffa020, 0xd87010, 0xffffff, 0x140c08, 0xc07c3c,
)

const TINY_WIDTH = 10
const TINY_HEIGHT = 4
// prettier-ignore
const TINY = Uint8Array.of(
  0,0,1,6,1,1,1,0,0,0,
  4,4,4,1,1,1,1,1,3,3,
  0,0,0,2,2,2,1,0,3,3,
  0,0,0,4,0,0,4,0,0,0,
)

const SMALL_WIDTH = 19
const SMALL_HEIGHT = 7
// prettier-ignore
const SMALL = Uint8Array.of(
  0,0,0,0,0,8,8,8,8,8,8,8,0,0,0,0,0,0,0,
  0,0,0,0,1,7,6,1,1,1,1,1,1,0,0,3,3,3,0,
  4,4,4,4,1,1,1,1,1,1,1,1,1,1,3,3,3,3,3,
  5,5,5,5,5,2,2,1,1,1,1,1,1,1,3,3,3,3,3,
  0,0,0,0,0,0,2,2,2,2,2,2,1,0,0,3,3,3,0,
  0,0,0,0,0,0,0,4,0,0,0,4,0,0,0,0,0,0,0,
  0,0,0,0,0,0,0,4,4,0,0,4,4,0,0,0,0,0,0,
)

const OVAL_FIELDS = 6
/** Back to front, at full size: centre x and y, the two radii, ink, and how far it paddles. */
// prettier-ignore
const OVALS = Int8Array.of(
  85, 19, 15,  8, 3,  2, // tail
  87, 17,  9,  3, 1,  2,
  47, 35,  6,  3, 5, -2, // far feet
  70, 33,  6,  3, 5,  2,
  52, 18, 27, 15, 1,  0, // body
  51, 26, 19,  7, 2,  0,
  53, 19, 24,  9, 1,  0,
  54,  8, 14,  3, 8,  0,
  29, 13, 14, 13, 1,  0, // head
  29, 21,  9,  5, 2,  0,
  29,  4,  7,  2, 8,  0,
  13, 20, 11,  3, 5,  0, // bill
  13, 16, 13,  4, 4,  0,
  22, 15,  3,  6, 4,  0,
   6, 15,  1,  1, 3,  0,
  30, 10,  4,  4, 6,  0, // eye
  29, 10,  2,  3, 7,  0,
  39, 31,  3,  5, 1,  0, // near legs and feet
  41, 36,  7,  3, 4,  2,
  63, 30,  4,  5, 1,  0,
  66, 36,  7,  3, 4, -2,
)

export function platypusWidth(stage: Stage): i32 {
  if (stage.height < 14 || stage.width < 28) return TINY_WIDTH
  const fitting = Math.min(div(stage.width * FULL_WIDTH, 480), div(stage.height * FULL_WIDTH, 320))
  return fitting < 18 ? SMALL_WIDTH : Math.max(fitting, 40)
}

export function platypusHeight(width: i32): i32 {
  if (width === TINY_WIDTH) return TINY_HEIGHT
  return width === SMALL_WIDTH ? SMALL_HEIGHT : div(width * FULL_HEIGHT + 50, FULL_WIDTH)
}

/** `stroke`, from -256 to 256, is where the feet and tail are in their paddling. */
export function drawPlatypus(canvas: Canvas, left: i32, top: i32, width: i32, stroke: i32): void {
  if (width === TINY_WIDTH) drawPixelArt(canvas, left, top, width, TINY)
  else if (width === SMALL_WIDTH) drawPixelArt(canvas, left, top, width, SMALL)
  else drawOvals(canvas, left, top, div(width * 256, FULL_WIDTH), stroke)
}

function drawPixelArt(canvas: Canvas, left: i32, top: i32, width: i32, art: Uint8Array): void {
  for (let row = 0; row * width < art.length; row++) {
    for (let column = 0; column < width; column++) {
      const ink = art[row * width + column]
      if (ink !== 0) canvas.plot(left + column, top + row, INKS[ink] | BLACK)
    }
  }
}

/** `scale` is in 1/256 cell for each pixel of the full size; the ovals are worked out in 1/16 cell. */
function drawOvals(canvas: Canvas, left: i32, top: i32, scale: i32, stroke: i32): void {
  for (let oval = 0; oval < OVALS.length; oval += OVAL_FIELDS) {
    const x = (OVALS[oval] * scale) >> 4
    const y = ((OVALS[oval + 1] * 256 + OVALS[oval + 5] * stroke) * scale) >> 12
    const radiusX = (OVALS[oval + 2] * scale) >> 4
    const radiusY = (OVALS[oval + 3] * scale) >> 4
    for (let row = (y - radiusY) >> 4; row * 16 < y + radiusY; row++) {
      const rise = row * 16 + 8 - y
      if (Math.abs(rise) >= radiusY) continue
      const reach = div(squareRoot(radiusY * radiusY - rise * rise) * radiusX, radiusY)
      const start = (x - reach + 8) >> 4
      const end = (x + reach + 8) >> 4
      canvas.fillRect(left + start, top + row, end - start, 1, INKS[OVALS[oval + 4]] | BLACK)
    }
  }
}
