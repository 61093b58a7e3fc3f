import type { Layout } from '@shared/layout/layout'
import { isRing } from '@shared/layout/ring'
import { drawGlasses } from './glasses'
import { grow, ledBounds, rectOf, toCanvas, type Bounds, type Placement } from './placement'
import type { Surface } from './surface'

/** The same as `--stage` in the theme. */
export const STAGE_COLOR = '#0a0a0c'

/** The LEDs and whatever holds them. */
export function housingBounds(layout: Layout): Bounds {
  const leds = ledBounds(layout)
  if (layout.form === 'glasses') return grow(leds, 0.9, 0.3)
  return grow(leds, layout.form === 'screen' ? leds.height * 0.035 : 0.3)
}

export function drawBoard(
  surface: Surface | CanvasRenderingContext2D,
  bounds: Bounds,
  placement: Placement,
): void {
  const rect = rectOf(placement, bounds)
  surface.beginPath()
  surface.roundRect(
    ...rect,
    Math.min(rect[2], rect[3], Math.max(placement.cellHeight * 16, 400)) * 0.025,
  )
  surface.fillStyle = '#101013'
  surface.fill()
  surface.strokeStyle = '#303036'
  surface.stroke()
}

/** The band of board under a ring's LEDs, in cells. */
const RING_BAND = 1.15

function drawRing(surface: Surface, { width }: Layout, placement: Placement): void {
  const radius = (width - 1) / 2
  const band = RING_BAND * placement.cellHeight
  surface.beginPath()
  surface.arc(
    ...toCanvas(placement, [radius, radius]),
    radius * placement.cellHeight,
    0,
    2 * Math.PI,
  )
  surface.save()
  Object.assign(surface, { strokeStyle: '#303036', lineWidth: band + 2 })
  surface.stroke()
  Object.assign(surface, { strokeStyle: '#101013', lineWidth: band })
  surface.stroke()
  surface.restore()
}

export function drawHousing(surface: Surface, layout: Layout, placement: Placement): void {
  surface.fillStyle = STAGE_COLOR
  surface.fillRect(0, 0, surface.canvas.width, surface.canvas.height)
  if (layout.form === 'glasses') drawGlasses(surface, layout, placement)
  else if (isRing(layout)) drawRing(surface, layout, placement)
  else drawBoard(surface, housingBounds(layout), placement)
}
