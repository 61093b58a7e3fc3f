import { mix } from '@shared/kernel/color'
import { formatGradient, type Stop } from '@shared/palettes/gradient'
import { roundTo } from '../kit/numbers'

export function cssGradient(stops: readonly Stop[]): string {
  return `linear-gradient(to right, ${formatGradient(stops)})`
}

/** A new stop takes the colour that is already there, so adding one changes nothing yet. */
export function addStop(stops: readonly Stop[], at: number): { stops: Stop[]; index: number } {
  const index = stops.findLastIndex((stop) => stop.at <= at) + 1
  const [before, after] = [stops[index - 1] ?? stops[0], stops[index] ?? stops[index - 1]]
  const share = before === after ? 0 : (at - before.at) / (after.at - before.at)
  const [from, to] = [before, after].map(({ color }) => parseInt(color.slice(1), 16))
  const color = `#${mix(from, to, Math.round(share * 256))
    .toString(16)
    .padStart(6, '0')}`
  return { stops: stops.toSpliced(index, 0, { at, color }), index }
}

/** A stop goes as far as its neighbours, where it makes a hard edge. */
export function moveStop(stops: readonly Stop[], index: number, to: number): Stop[] {
  const [least, most] = [stops[index - 1]?.at ?? 0, stops[index + 1]?.at ?? 100]
  return stops.with(index, { ...stops[index], at: Math.min(most, Math.max(least, roundTo(to, 1))) })
}
