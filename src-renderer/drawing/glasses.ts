import type { Layout, Point } from '@shared/layout/layout'
import { positionsOf, toCanvas, type Placement } from './placement'
import type { Surface } from './surface'

// Lengths are in cell heights, from the point midway between the lenses' centres.

/** Half the width of the rim that carries a ring of LEDs. */
const RIM = 0.68

function mean(points: readonly Point[]): Point {
  const sum = (axis: 0 | 1): number => points.reduce((total, point) => total + point[axis], 0)
  return [sum(0) / points.length, sum(1) / points.length]
}

function disc(x: number, radius: number): Path2D {
  const path = new Path2D()
  path.arc(x, 0, radius, 0, 2 * Math.PI)
  return path
}

/** Wide enough to carry the LEDs between the lenses, and arched for the nose. */
function bridge(): Path2D {
  return new Path2D(
    'M-3.6 -4.3 Q-2.6 -3.72 0 -3.72 Q2.6 -3.72 3.6 -4.3 L3 2 L1.5 1.9 Q1 0.62 0 0.62 Q-1 0.62 -1.5 1.9 L-3 2 Z',
  )
}

/** The piece at the outer edge that an arm hinges on. */
function endPiece(side: number, edge: number): Path2D {
  const path = new Path2D()
  path.roundRect(side * (edge - 1.6), -2.75, side * 2.45, 1.35, 0.4)
  return path
}

function verticalFade(
  surface: Surface,
  reach: number,
  top: string,
  bottom: string,
): CanvasGradient {
  const fade = surface.createLinearGradient(0, -reach, 0, reach)
  fade.addColorStop(0, top)
  fade.addColorStop(1, bottom)
  return fade
}

function drawLens(surface: Surface, x: number, radius: number): void {
  const glass = surface.createLinearGradient(x - radius, -radius, x + radius, radius)
  glass.addColorStop(0, '#14161b')
  glass.addColorStop(0.55, '#0b0c0f')
  glass.addColorStop(1, '#101217')
  surface.fillStyle = glass
  surface.fill(disc(x, radius))
  surface.strokeStyle = verticalFade(surface, radius, '#050506', '#303138')
  surface.lineWidth = 0.06
  surface.stroke(disc(x, radius))

  surface.beginPath()
  surface.arc(x, 0, radius - 0.5, 0.17 * Math.PI, 0.36 * Math.PI)
  surface.strokeStyle = '#ffffff10'
  surface.lineWidth = 0.16
  surface.lineCap = 'round'
  surface.stroke()
}

/** Draws a frame whose rims follow the layout's two rings. */
export function drawGlasses(surface: Surface, layout: Layout, placement: Placement): void {
  const positions = positionsOf(layout)
  const rings = layout.rings.map((ring) => ring.map((led) => positions[led] as Point))
  const centres = rings.map(mean)
  const radius = centres[0][1] - rings[0][0][1]
  const apart = ((centres[1][0] - centres[0][0]) / 2) * layout.cellAspect
  const edge = apart + radius + RIM

  surface.save()
  surface.translate(...toCanvas(placement, mean(centres)))
  surface.scale(placement.cellHeight, placement.cellHeight)

  // Every outline goes down before any fill, which leaves one line around the whole frame.
  const parts = [
    bridge(),
    ...[-1, 1].flatMap((side) => [endPiece(side, edge), disc(side * apart, radius + RIM)]),
  ]
  surface.strokeStyle = verticalFade(surface, radius, '#45464e', '#232429')
  surface.lineWidth = Math.max(0.1, 1.4 / placement.cellHeight)
  for (const part of parts) surface.stroke(part)
  surface.fillStyle = verticalFade(surface, radius, '#16161a', '#111114')
  for (const part of parts) surface.fill(part)

  for (const side of [-1, 1]) {
    drawLens(surface, side * apart, radius - RIM)
    surface.beginPath()
    surface.roundRect(side * (edge - 0.05), -2.17, side * 0.55, 0.19, 0.1)
    surface.fillStyle = '#5b5c65'
    surface.fill()
  }
  surface.restore()
}
