import type { Layout } from '@shared/layout/layout'
import { Glow } from './glow'
import { drawBoard, drawHousing, housingBounds, STAGE_COLOR } from './housing'
import { gridBounds, place, positionsOf, rectOf, toCanvas } from './placement'
import type { Placement, Size } from './placement'
import { Bitmap, createSurface } from './surface'
import { withUnlitGrey, type Tones } from './tones'

type Context = CanvasRenderingContext2D
type Paint = (rgb: Uint8Array, tones: Tones) => void

/** Draws frames of one shape on a canvas of one size. What never changes is worked out once. */
export interface Painter {
  readonly placement: Placement
  /** The length of a frame that it can draw. */
  readonly frameBytes: number
  readonly paint: Paint
}

export interface PaintOptions {
  /** Canvas pixels to leave clear all round. */
  readonly margin: number
  readonly hasGlow: boolean
}

/** Below this many pixels to a cell there is no room to draw LEDs apart. */
const SMALLEST_LED_PIXELS = 3

function clear(context: Context): void {
  context.fillStyle = STAGE_COLOR
  context.fillRect(0, 0, context.canvas.width, context.canvas.height)
}

/** Fills whole cells in one enlarged picture. `cells` says where each colour of a frame goes. */
function cellPaint(context: Context, grid: Size, placement: Placement, cells: Int32Array): Paint {
  const bitmap = new Bitmap(grid)
  const { bytes } = bitmap
  return (rgb, tones) => {
    for (let index = 0; index < cells.length; index++) {
      const at = cells[index] * 4
      if (at < 0) continue
      bytes[at] = tones[rgb[index * 3]]
      bytes[at + 1] = tones[rgb[index * 3 + 1]]
      bytes[at + 2] = tones[rgb[index * 3 + 2]]
    }
    bitmap.draw(context, rectOf(placement, gridBounds(grid)), placement.cellHeight < 1)
  }
}

/** Each LED's cell, -1 for a dark one, or `undefined` if any LED lies off the grid's cells. */
function cellsOf(layout: Layout): Int32Array | undefined {
  const isCell = (value: number, count: number): boolean =>
    Number.isInteger(value) && value >= 0 && value < count
  const positions = positionsOf(layout)
  if (
    positions.some((led) => led && !(isCell(led[0], layout.width) && isCell(led[1], layout.height)))
  )
    return undefined
  return Int32Array.from(positions, (led) => (led ? led[1] * layout.width + led[0] : -1))
}

/** Fills a square under each LED, for those that keep to no grid. */
function spotPaint(context: Context, layout: Layout, placement: Placement, radius: number): Paint {
  const centres = positionsOf(layout).map((led) => led && toCanvas(placement, led))
  const side = Math.ceil(radius * 2) + 1
  return (rgb, tones) => {
    centres.forEach((centre, led) => {
      if (!centre) return
      context.fillStyle = `rgb(${tones[rgb[led * 3]]} ${tones[rgb[led * 3 + 1]]} ${tones[rgb[led * 3 + 2]]})`
      context.fillRect(
        Math.round(centre[0] - side / 2),
        Math.round(centre[1] - side / 2),
        side,
        side,
      )
    })
  }
}

/** The housing with a hole for each LED. Laid over square colours, it rounds them all at once. */
function faceplate(
  canvas: Size,
  layout: Layout,
  placement: Placement,
  radius: number,
): OffscreenCanvas {
  const surface = createSurface(canvas)
  drawHousing(surface, layout, placement)
  surface.globalCompositeOperation = 'destination-out'
  surface.fillStyle = '#000'
  for (const led of positionsOf(layout)) {
    if (!led) continue
    surface.beginPath()
    surface.arc(...toCanvas(placement, led), radius, 0, 2 * Math.PI)
    surface.fill()
  }
  return surface.canvas
}

function glowPaint(context: Context, layout: Layout, placement: Placement): Paint {
  const glow = new Glow(layout)
  const bitmap = new Bitmap(glow)
  return (rgb, tones) => {
    glow.render(rgb, tones, bitmap.bytes)
    context.globalCompositeOperation = 'screen'
    bitmap.draw(context, rectOf(placement, glow.bounds), true)
    context.globalCompositeOperation = 'source-over'
  }
}

/** For frames of LEDs in wire order. */
export function ledPainter(
  context: Context,
  layout: Layout,
  { margin, hasGlow }: PaintOptions,
): Painter {
  const bounds = housingBounds(layout)
  const placement = place(bounds, layout.cellAspect, context.canvas, margin)
  const frameBytes = layout.leds.length * 3
  const cells = cellsOf(layout)
  const isDense = placement.cellHeight < SMALLEST_LED_PIXELS

  clear(context)
  if (cells && (layout.form === 'screen' || isDense)) {
    drawBoard(context, bounds, placement)
    return { placement, frameBytes, paint: cellPaint(context, layout, placement, cells) }
  }

  // Small LEDs are drawn fatter, or they would look dim.
  const radius = Math.max(
    0.7,
    placement.cellHeight * (placement.cellHeight < 14 ? 0.4 : cells ? 0.31 : 0.27),
  )
  const plate = faceplate(context.canvas, layout, placement, radius)
  const paintLeds = cells
    ? cellPaint(context, layout, placement, cells)
    : spotPaint(context, layout, placement, radius)
  const paintGlow = hasGlow && !isDense ? glowPaint(context, layout, placement) : undefined
  return {
    placement,
    frameBytes,
    paint(rgb, tones) {
      paintLeds(rgb, withUnlitGrey(tones))
      context.drawImage(plate, 0, 0)
      paintGlow?.(rgb, tones)
    },
  }
}

/** For frames of cells row by row, each drawn as a plain square of exactly its colour. */
export function gridPainter(context: Context, grid: Size, { margin }: PaintOptions): Painter {
  const placement = place(gridBounds(grid), 1, context.canvas, margin)
  const cells = Int32Array.from({ length: grid.width * grid.height }, (_, cell) => cell)
  clear(context)
  context.strokeStyle = '#303036'
  context.lineWidth = 2
  context.strokeRect(...rectOf(placement, gridBounds(grid)))
  return {
    placement,
    frameBytes: cells.length * 3,
    paint: cellPaint(context, grid, placement, cells),
  }
}
