/** `0, 5-7` for 0, 5, 6 and 7. */
export function formatRanges(leds: readonly number[]): string {
  const runs: [number, number][] = []
  for (const led of leds) {
    const last = runs.at(-1)
    if (last && last[1] === led - 1) last[1] = led
    else runs.push([led, led])
  }
  return runs.map(([from, to]) => (from === to ? from : `${from}-${to}`)).join(', ')
}

/** Sorted, each once. Nothing if the text is not wire numbers below `count`. */
export function parseRanges(text: string, count: number): number[] | undefined {
  const leds = new Set<number>()
  for (const part of text.replace(/\s*[-–]\s*/g, '-').match(/[^\s,;]+/g) ?? []) {
    const match = /^(\d+)(?:-(\d+))?$/.exec(part)
    const [from, to] = [Number(match?.[1]), Number(match?.[2] ?? match?.[1])]
    if (!(from <= to && to < count)) return undefined
    for (let led = from; led <= to; led++) leds.add(led)
  }
  return [...leds].sort((a, b) => a - b)
}
