import { BAND_COUNT } from './inputs'
import type { i32 } from './int'

/** Sound is analysed at this many samples a second, in blocks of 16 ms. */
export const SAMPLE_RATE = 16000
export const SOUND_BLOCK = 256
/** Amplitudes count this many bits below one step of a 16-bit sample. */
export const AMPLITUDE_BITS = 2

/** In 1/256: the two all-pass filters whose sum is a half-band low-pass, and difference a high-pass. */
const EVEN_GAIN = 36
const ODD_GAIN = 151
/** With this band split off, what remains is below 250 Hz. */
const BAND_ABOVE_BASS = 3

/**
 * Splits off the top octave and halves the sample rate, again and again: 4 to 8 kHz first, and 31 to
 * 62 Hz last. All eight splits together cost as much as two at the full rate.
 */
export class Octaves {
  /** The mean amplitude of each band in the last block, bass first. */
  readonly amplitudes: Int32Array = new Int32Array(BAND_COUNT)
  /** The greatest amplitude below 250 Hz in the last block. */
  bass: i32 = 0

  private readonly signal: Int32Array = new Int32Array(SOUND_BLOCK)
  /** One word for each all-pass filter. */
  private readonly delays: Int32Array = new Int32Array(2 * BAND_COUNT)
  /** A microphone's silence is not at zero. */
  private offset: i32 = 0

  split(block: Int16Array): void {
    const signal = this.signal
    for (let at = 0; at < SOUND_BLOCK; at++) signal[at] = block[at] << AMPLITUDE_BITS
    for (let band = BAND_COUNT - 1; band >= 0; band--) {
      this.halve(band)
      if (band === BAND_ABOVE_BASS) this.measureBass()
    }
    this.offset += (signal[0] - this.offset) >> 2
  }

  /** Turns 2 << band samples into half as many. */
  private halve(band: i32): void {
    const signal = this.signal
    let evenDelay = this.delays[2 * band]
    let oddDelay = this.delays[2 * band + 1]
    let sum = 0
    for (let at = 0; at < 1 << band; at++) {
      const newer = signal[2 * at + 1]
      const even = evenDelay + ((newer * EVEN_GAIN) >> 8)
      evenDelay = newer - ((even * EVEN_GAIN) >> 8)
      const older = signal[2 * at]
      const odd = oddDelay + ((older * ODD_GAIN) >> 8)
      oddDelay = older - ((odd * ODD_GAIN) >> 8)
      signal[at] = (even + odd) >> 1
      sum += Math.abs(even - odd)
    }
    this.delays[2 * band] = evenDelay
    this.delays[2 * band + 1] = oddDelay
    this.amplitudes[band] = sum >> (band + 1)
  }

  private measureBass(): void {
    this.bass = 0
    for (let at = 0; at < 1 << BAND_ABOVE_BASS; at++) {
      this.bass = Math.max(this.bass, Math.abs(this.signal[at] - this.offset))
    }
  }
}
