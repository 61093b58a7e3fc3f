import FFT from 'music-tempo/dist/node/FFT.js'
import OnsetDetection from 'music-tempo/dist/node/OnsetDetection.js'
import { SAMPLE_RATE } from '@shared/kernel/sound-octaves'
import type { Progress } from '../jobs/jobs'

/** Onsets are measured this many times a second. */
export const STEPS_PER_SECOND = 100
const HOP = SAMPLE_RATE / STEPS_PER_SECOND
const WINDOW = 256
/** The library copies what it is given, so it gets this many steps at a time. */
const STRETCH = 1000
/** Steps that a stretch starts early by, to fill the library's first window. */
const RUN_UP = 4
/** The one-pole filter that keeps the kick drum, below about 150 Hz. */
const BASS_GAIN = 0.06

function spectralFlux(mono: Int16Array, progress: Progress): number[] {
  const flux: number[] = []
  for (let step = 0; step * HOP < mono.length; step += STRETCH) {
    const runUp = Math.min(step, RUN_UP)
    const samples = Array.from(mono.subarray((step - runUp) * HOP, (step + STRETCH) * HOP))
    const found = OnsetDetection.calculateSF(samples, FFT, { bufferSize: WINDOW, hopSize: HOP })
    flux.push(...found.slice(runUp))
    progress((step * HOP) / mono.length)
  }
  return flux
}

function bassRises(mono: Int16Array, length: number): number[] {
  let low = 0
  const peaks = Array.from({ length }, (_, step) => {
    let peak = 0
    for (let at = step * HOP; at < Math.min(mono.length, (step + 1) * HOP); at++) {
      low += BASS_GAIN * (mono[at] - low)
      peak = Math.max(peak, Math.abs(low))
    }
    return peak
  })
  return peaks.map((peak, at) =>
    Math.max(0, peak - Math.max(peaks[at - 1] ?? 0, peaks[at - 2] ?? 0)),
  )
}

/** Each value against the second around it, so that a swell or a loud chorus is no onset. */
function levelled(values: readonly number[]): number[] {
  const sums = [0]
  for (const value of values) sums.push(sums[sums.length - 1] + value)
  return values.map((value, at) => {
    const first = Math.max(0, at - STEPS_PER_SECOND / 2)
    const end = Math.min(values.length, at + STEPS_PER_SECOND / 2)
    return value - (sums[end] - sums[first]) / (end - first)
  })
}

/**
 * How strongly something starts at each step, in standard deviations. The bass counts apart from
 * the spectrum, in which a hi-hat between the beats outweighs the kick drum on them.
 */
export function onsetsOf(mono: Int16Array, progress: Progress): number[] {
  const flux = levelled(spectralFlux(mono, progress))
  const bass = levelled(bassRises(mono, flux.length))
  OnsetDetection.normalize(flux)
  OnsetDetection.normalize(bass)
  const both = flux.map((value, at) => value + bass[at])
  const onsets = both.map((value, at) => 2 * value + (both[at - 1] ?? 0) + (both[at + 1] ?? 0))
  OnsetDetection.normalize(onsets)
  return onsets
}
