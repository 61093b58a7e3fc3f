export interface Stop {
  /** 0..100 */
  readonly at: number
  /** `#rrggbb` */
  readonly color: string
}

export const MAX_STOPS = 256

const STOP = /^#?((?:[0-9a-f]{3}){1,2})(?:\s+(\d+(?:\.\d+)?)\s*%?)?$/i

/**
 * Reads colours as CSS lists them: `#000, #f00 40%, #ff0`. A stop with no place is spaced evenly
 * between its neighbours. Nothing if the text is not such a list.
 */
export function parseGradient(text: string): Stop[] | undefined {
  const matches = text.split(',', MAX_STOPS + 1).map((part) => STOP.exec(part.trim()))
  if (matches.length < 2 || matches.length > MAX_STOPS) return undefined
  if (!matches.every((match) => match !== null)) return undefined

  const places = matches.map(([, , at]) => (at === undefined ? undefined : Number(at)))
  places[0] ??= 0
  places[places.length - 1] ??= 100
  const stops: Stop[] = []
  for (const [index, [, digits]] of matches.entries()) {
    const before = stops.at(-1)?.at ?? 0
    const next = places.findIndex((place, other) => other >= index && place !== undefined)
    const at = places[index] ?? before + (Number(places[next]) - before) / (next - index + 1)
    if (at < before || at > 100) return undefined
    const full = digits.length === 3 ? digits.replace(/./g, '$&$&') : digits
    stops.push({ at, color: `#${full.toLowerCase()}` })
  }
  return stops
}

/** Also valid inside CSS's `linear-gradient`. One decimal tells all 256 entries apart. */
export function formatGradient(stops: readonly Stop[]): string {
  return stops.map(({ at, color }) => `${color} ${Number(at.toFixed(1))}%`).join(', ')
}

/** As `Palette` takes them: an index 0..255, then a colour, from the first entry to the last. */
export function kernelStops(stops: readonly Stop[]): Int32Array {
  const [first, last] = [stops[0], stops[stops.length - 1]]
  const whole = [
    ...(first.at > 0 ? [{ ...first, at: 0 }] : []),
    ...stops,
    ...(last.at < 100 ? [{ ...last, at: 100 }] : []),
  ]
  return Int32Array.from(
    whole.flatMap(({ at, color }) => [Math.round((at * 255) / 100), parseInt(color.slice(1), 16)]),
  )
}
