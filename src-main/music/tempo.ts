import OnsetDetection from 'music-tempo/dist/node/OnsetDetection.js'
import TempoInduction from 'music-tempo/dist/node/TempoInduction.js'
import { SAMPLE_RATE } from '@shared/kernel/sound-octaves'
import { tempoOf } from '@shared/music/beats'
import type { Progress } from '../jobs/jobs'
import { onsetsOf, STEPS_PER_SECOND } from './onsets'

interface Pulse {
  readonly bpm: number
  /** Seconds. */
  readonly beats: readonly number[]
}

const BPM = { min: 58, max: 200, usual: 128 }
/** How dearly a beat pays for coming early or late. */
const TIGHTNESS = 400
/** A song whose beats all but lie within this many seconds of even ones was made to a click. */
const STEADY = 0.02
const FEWEST_BEATS = 4

function mean(values: readonly number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / values.length
}

/** The library's likely gaps between beats, in steps. It throws when there are too few onsets. */
function likelyPeriods(onsets: number[]): number[] {
  try {
    const events = OnsetDetection.findPeaks(onsets).map((step) => step / STEPS_PER_SECOND)
    const clusters = TempoInduction.mergeClusters(TempoInduction.processRhythmicEvents(events))
    const scored = { ...clusters, ...TempoInduction.calculateScore(clusters) }
    return TempoInduction.createTempoList(scored).map((seconds) => seconds * STEPS_PER_SECOND)
  } catch {
    return []
  }
}

/** Of the periods near the library's, their halves and their doubles, the one that repeats best. */
function bestPeriod(onsets: number[]): number | undefined {
  const likeness = Array.from({ length: 5 * STEPS_PER_SECOND }, (_, lag) => {
    let sum = 0
    for (let at = lag; at < onsets.length; at++) sum += onsets[at] * onsets[at - lag]
    return sum / onsets.length
  })
  const likenessAt = (lag: number): number =>
    likeness[Math.floor(lag)] * (1 - (lag % 1)) + likeness[Math.floor(lag) + 1] * (lag % 1)
  // What noise of this length reaches by chance.
  const chance = 0.06 + 2.5 / Math.sqrt(onsets.length)

  let best = { period: undefined as number | undefined, score: 0 }
  for (const likely of likelyPeriods(onsets).flatMap((period) => [
    period / 2,
    period,
    period * 2,
  ])) {
    for (let period = likely * 0.95; period < likely * 1.05; period += 0.1) {
      const bpm = (60 * STEPS_PER_SECOND) / period
      if (bpm < BPM.min || bpm > BPM.max) continue
      const repeats = mean([1, 2, 3, 4].map((beats) => likenessAt(beats * period)))
      const score = repeats * Math.exp(-0.5 * Math.log2(bpm / BPM.usual) ** 2)
      if (repeats > chance && score > best.score) best = { period, score }
    }
  }
  return best.period
}

/** The chain of steps, about a period apart, that takes in the most onset. */
function trackBeats(onsets: readonly number[], period: number): number[] {
  const shortest = Math.round(period * 0.75)
  const costs = Array.from({ length: Math.round(period / 2) }, (_, extra) => {
    return TIGHTNESS * Math.log((shortest + extra) / period) ** 2
  })
  const scores = Float64Array.from(onsets)
  const before = new Int32Array(onsets.length).fill(-1)
  let last = 0
  for (let at = shortest; at < onsets.length; at++) {
    let best = 0
    for (let extra = 0; extra < costs.length && at - shortest - extra >= 0; extra++) {
      const score = scores[at - shortest - extra] - costs[extra]
      if (score > best) [best, before[at]] = [score, at - shortest - extra]
    }
    scores[at] += best
    if (scores[at] > scores[last]) last = at
  }
  const steps: number[] = []
  for (let at = last; at >= 0; at = before[at]) steps.unshift(at)
  // The chain runs on through an opening or an ending that has no beat.
  const faint = mean(steps.map((step) => onsets[step])) / 12
  const isHeard = (step: number): boolean => onsets[step] > faint
  return steps.slice(steps.findIndex(isHeard), steps.findLastIndex(isHeard) + 1)
}

/** A held tone's spectrum ripples evenly too, but it gets neither louder nor brighter. */
function swellsOn(beats: readonly number[], mono: Int16Array): boolean {
  const span = SAMPLE_RATE / 20
  const power = (offset: number, tilt: number): number => {
    let sum = 0
    for (const beat of beats) {
      const first = Math.round(beat * SAMPLE_RATE) + offset
      for (let at = Math.max(1, first); at < Math.min(mono.length, first + span); at++) {
        sum += (mono[at] - tilt * mono[at - 1]) ** 2
      }
    }
    return sum
  }
  return [0, 1].some((tilt) => power(0, tilt) > 1.15 * power(-span, tilt))
}

/** Even beats are exact between steps too. A band that drifts keeps the beats that it played. */
function evenedOut(beats: readonly number[], weights: readonly number[]): Pulse {
  const weighted = (value: (index: number) => number): number =>
    mean(weights.map((weight, index) => weight * value(index))) / mean(weights)
  const middle = weighted((index) => index)
  const centre = weighted((index) => beats[index])
  const gap =
    weighted((index) => (index - middle) * (beats[index] - centre)) /
    weighted((index) => (index - middle) ** 2)
  const even = beats.map((_, index) => Math.max(0, centre + (index - middle) * gap))
  const strays = weighted((index) => Number(Math.abs(even[index] - beats[index]) > STEADY))
  if (strays < 0.03) return { bpm: Math.round(6000 / gap) / 100, beats: even }
  return { bpm: tempoOf(beats), beats }
}

/** Nothing for a sound with no pulse. */
export function findPulse(mono: Int16Array, progress: Progress): Pulse | undefined {
  const onsets = onsetsOf(mono, progress)
  const period = bestPeriod(onsets)
  if (period === undefined) return undefined
  const steps = trackBeats(onsets, period)
  const weights = steps.map((step) => Math.max(0, onsets[step]) ** 2)
  const beats = steps.map((step) => step / STEPS_PER_SECOND)
  if (weights.filter((weight) => weight > 1).length < FEWEST_BEATS) return undefined
  return swellsOn(beats, mono) ? evenedOut(beats, weights) : undefined
}
