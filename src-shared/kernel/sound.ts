import { Action, BAND_COUNT, type Inputs } from './inputs'
import { div, type i32 } from './int'
import { AMPLITUDE_BITS, Octaves } from './sound-octaves'

/** A band this faint, 66 dB below full scale, is the noise of a quiet room. */
const GATE = 16 << AMPLITUDE_BITS
/** The gain rises no further than to make this amplitude read 255. */
const FAINTEST_CEILING = 128 << AMPLITUDE_BITS
/** 208 ms, so at most 288 beats a minute. */
const BEAT_REST_BLOCKS = 13

/** Follows a rise at once, and otherwise sinks by one part in 2^shift. */
function follow(held: i32, value: i32, shift: i32): i32 {
  return Math.max(value, held - (held >> shift) - 1)
}

/** Blocks of samples → level, bands and beats. It counts time in blocks, whatever the frame rate. */
export class SoundAnalyser {
  private readonly octaves: Octaves = new Octaves()
  private readonly bands: Uint8Array = new Uint8Array(BAND_COUNT)
  private level: i32 = 0
  /** The loudest of the last few seconds, which reads 255. */
  private readonly bandCeilings: Int32Array = new Int32Array(BAND_COUNT)
  private ceiling: i32 = 0

  private recentBass: i32 = 0
  private beatRest: i32 = 0
  private hasBeat: boolean = false

  /** Takes the next SOUND_BLOCK samples. */
  hear(block: Int16Array): void {
    this.octaves.split(block)
    let total = 0
    for (let band = 0; band < BAND_COUNT; band++) total += this.aboveGate(band)
    this.ceiling = Math.max(FAINTEST_CEILING, follow(this.ceiling, total, 8))
    this.level = follow(this.level, div(total * 255, this.ceiling), 3)

    // Each band has its own gain, as treble is far weaker than bass, but never enough to make much
    // of what leaks in from a loud neighbour.
    const lowest = Math.max(FAINTEST_CEILING, this.ceiling >> 3)
    for (let band = 0; band < BAND_COUNT; band++) {
      const amplitude = this.aboveGate(band)
      const ceiling = Math.max(lowest, follow(this.bandCeilings[band], amplitude, 8))
      this.bandCeilings[band] = ceiling
      // A block holds only a cycle or so of the two lowest, which would flicker if they fell as fast.
      const fall = band < 2 ? 4 : 3
      this.bands[band] = follow(this.bands[band], div(amplitude * 255, ceiling), fall)
    }
    this.listenForBeat()
  }

  /** Sets the sound of `world`, and adds a beat if one began since the last report. */
  report(world: Inputs): void {
    world.setSound(this.level, this.bands)
    if (this.hasBeat) world.addAction(Action.Beat, 0, 0)
    this.hasBeat = false
  }

  /** About 1/32 of each band leaks into the one above. */
  private aboveGate(band: i32): i32 {
    const amplitudes = this.octaves.amplitudes
    const leak = band > 0 ? amplitudes[band - 1] >> 5 : 0
    return Math.max(0, amplitudes[band] - leak - GATE)
  }

  /** A beat is bass that stands well above both its own recent peaks and the rest of the sound. */
  private listenForBeat(): void {
    const bass = this.octaves.bass
    const threshold = this.recentBass + (this.recentBass >> 1) + (this.ceiling >> 3) + 2 * GATE
    if (this.beatRest > 0) this.beatRest--
    if (this.beatRest === 0 && bass > threshold) {
      this.hasBeat = true
      this.beatRest = BEAT_REST_BLOCKS
    }
    // Half a step at a time, so that an onset split between two blocks still stands out.
    this.recentBass = follow(this.recentBass, (this.recentBass + bass) >> 1, 4)
  }
}
