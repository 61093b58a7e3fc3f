// Lengths are in cell heights, from the point midway between the lenses' centres.

/** Half the width of the rim that carries a ring of LEDs. */
export const RIM = 0.68

/** Wide enough to carry the LEDs between the lenses, and arched for the nose. */
const BRIDGE =
  'M-3.6 -4.3 Q-2.6 -3.72 0 -3.72 Q2.6 -3.72 3.6 -4.3 L3 2 L1.5 1.9 Q1 0.62 0 0.62 Q-1 0.62 -1.5 1.9 L-3 2 Z'

/** SVG path data, which a canvas reads too. */
interface GlassesOutline {
  /** Stroke them all before filling any, which leaves one line around the whole frame. */
  readonly frame: readonly string[]
  readonly lenses: readonly string[]
  readonly rivets: readonly string[]
}

function disc(x: number, radius: number): string {
  const arc = `A${radius} ${radius} 0 0 1`
  return `M${x - radius} 0 ${arc} ${x + radius} 0 ${arc} ${x - radius} 0 Z`
}

/** A box about its centre, with corners of this radius. */
function box(x: number, y: number, width: number, height: number, radius: number): string {
  const [across, down] = [width - 2 * radius, height - 2 * radius]
  const turn = (right: number, below: number): string =>
    `a${radius} ${radius} 0 0 1 ${right * radius} ${below * radius}`
  return `M${x - across / 2} ${y - height / 2} h${across} ${turn(1, 1)} v${down} ${turn(-1, 1)}
    h${-across} ${turn(-1, -1)} v${-down} ${turn(1, -1)} Z`
}

/** For rings of LEDs of this radius, with their centres at `-apart` and `apart`. */
export function glassesOutline(apart: number, radius: number): GlassesOutline {
  const edge = apart + radius + RIM
  const pair = (shape: (side: number) => string): string[] => [-1, 1].map(shape)
  const hinges = pair((side) => box(side * (edge - 0.375), -2.075, 2.45, 1.35, 0.4))
  return {
    frame: [BRIDGE, ...hinges, ...pair((side) => disc(side * apart, radius + RIM))],
    lenses: pair((side) => disc(side * apart, radius - RIM)),
    rivets: pair((side) => box(side * (edge + 0.225), -2.075, 0.55, 0.19, 0.09)),
  }
}
