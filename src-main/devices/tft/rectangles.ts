/** Cells of one colour. `cell` is the top left one, counted row by row. */
export interface Rectangle {
  readonly cell: number
  readonly width: number
  readonly height: number
  readonly color: number
}

/**
 * Paints `shown` until it equals `wanted`, and yields each stroke, in reading order. A stroke may
 * cross cells that are already right, but it never ends on them.
 */
export function* changedRectangles(
  shown: Uint32Array,
  wanted: Uint32Array,
  columns: number,
): Generator<Rectangle> {
  for (let cell = 0; cell < wanted.length; cell++) {
    const color = wanted[cell]
    if (shown[cell] === color) continue

    const room = columns - (cell % columns)
    let width = 1
    for (let along = 1; along < room && wanted[cell + along] === color; along++) {
      if (shown[cell + along] !== color) width = along + 1
      else if (along - width >= LONGEST_BRIDGE) break
    }

    let height = 1
    while (needsRow(shown, wanted, cell + height * columns, width, color)) height++
    for (let row = 0; row < height; row++) {
      shown.fill(color, cell + row * columns, cell + row * columns + width)
    }
    yield { cell, width, height, color }
  }
}

/** Painting this many pixels again takes the sketch about as long as another rectangle would. */
const LONGEST_BRIDGE = 24

function needsRow(
  shown: Uint32Array,
  wanted: Uint32Array,
  start: number,
  width: number,
  color: number,
): boolean {
  if (start >= wanted.length) return false
  let changes = false
  for (let cell = start; cell < start + width; cell++) {
    if (wanted[cell] !== color) return false
    changes ||= shown[cell] !== color
  }
  return changes
}
