import { glassesOutline } from '@shared/assets/glasses-outline'
import type { Layout, Point } from '@shared/layout/layout'

/** Where a layout lies in the picture. */
export interface Framing {
  readonly width: number
  readonly height: number
  /** Pixels to a cell's height. */
  readonly cell: number
  /** Each LED's centre in pixels, in wire order. */
  readonly centres: readonly (Point | null)[]
}

/** Around the LEDs, in cells across and down. */
function marginOf({ form }: Layout): Point {
  return form === 'glasses' ? [2.2, 1.3] : form === 'screen' ? [0, 0] : [0.8, 0.8]
}

/** As large as fits both `area` and `longestSide`, but never under a pixel to a cell. */
export function framingOf(layout: Layout, area: number, longestSide: number): Framing {
  const places = (layout.drawnAt ?? layout.leds).map(
    (led): Point | null => led && [led[0] * layout.cellAspect, led[1]],
  )
  const lit = places.filter((led) => led !== null)
  const margin = marginOf(layout)
  const [[left, across], [top, down]] = [0, 1].map((axis) => {
    const least = lit.reduce((found, led) => Math.min(found, led[axis]), 0)
    const most = lit.reduce((found, led) => Math.max(found, led[axis]), 0)
    return [least - 0.5 - margin[axis], most - least + 1 + 2 * margin[axis]]
  })
  const fitting = Math.min(Math.sqrt(area / (across * down)), longestSide / Math.max(across, down))
  const cell = Math.max(1, Math.floor(fitting))
  // On whole pixels, so that every LED of a grid looks alike.
  const [originX, originY] = [left, top].map((edge) => Math.round((-edge - 0.5) * cell) + cell / 2)
  return {
    width: Math.round(across * cell),
    height: Math.round(down * cell),
    cell,
    centres: places.map((led) => led && [originX + led[0] * cell, originY + led[1] * cell]),
  }
}

function glasses({ rings }: Layout, { centres, cell }: Framing): string {
  const [[leftX, y], [rightX]] = rings.map((ring) =>
    [0, 1].map(
      (axis) => ring.reduce((sum, led) => sum + (centres[led]?.[axis] ?? 0), 0) / ring.length,
    ),
  )
  const radius = (y - (centres[rings[0][0]]?.[1] ?? 0)) / cell
  const apart = (rightX - leftX) / 2 / cell
  const { frame, lenses, rivets } = glassesOutline(apart, radius)
  const group = (paths: readonly string[], style: string): string =>
    `<g ${style}>${paths.map((path) => `<path d="${path}"/>`).join('')}</g>`
  return `<g transform="translate(${(leftX + rightX) / 2} ${y}) scale(${cell})">
    ${group(frame, 'stroke="#4a4b54" stroke-width="0.14"')}
    ${group(frame, 'fill="#18181c"')}
    ${group(lenses, 'fill="#0c0c10" stroke="#303138" stroke-width="0.06"')}
    ${group(rivets, 'fill="#5b5c65"')}</g>`
}

function board({ width, height, cell }: Framing): string {
  const inset = 0.4 * cell
  return `<rect x="${inset}" y="${inset}" width="${width - 2 * inset}" height="${height - 2 * inset}"
    rx="${inset}" fill="#101014" stroke="#303036"/>`
}

/** What holds the LEDs, as RGBA. */
export async function drawBackdrop(layout: Layout, framing: Framing): Promise<Uint8Array> {
  const { default: sharp } = await import('sharp')
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="${framing.width}" height="${framing.height}">
    <rect width="100%" height="100%" fill="#08080a"/>
    ${layout.form === 'glasses' ? glasses(layout, framing) : board(framing)}</svg>`
  return new Uint8Array(await sharp(Buffer.from(svg)).ensureAlpha().raw().toBuffer())
}
