import type { Speaker, SpeakerTime } from './follower'

/** Seconds. Sound that is cut without it clicks. */
const FADE = 0.004

interface Voice {
  readonly source: AudioBufferSourceNode
  readonly gain: GainNode
  endsAt: number
}

/** Plays decoded sound through Web Audio, so that any place in it is found to the sample. */
export class WebSpeaker implements Speaker {
  readonly context = new AudioContext()
  buffer: AudioBuffer | undefined
  private readonly master = new GainNode(this.context)
  private readonly voices = new Set<Voice>()
  private newest: Voice | undefined

  constructor() {
    this.master.connect(this.context.destination)
  }

  /** Nothing until sound is flowing. */
  get time(): SpeakerTime | undefined {
    const { contextTime, performanceTime } = this.context.getOutputTimestamp()
    if (this.context.state !== 'running' || !contextTime || !performanceTime) return undefined
    const heard = contextTime + (performance.now() - performanceTime) / 1000
    return { heard, made: this.context.currentTime }
  }

  setVolume(volume: number): void {
    this.master.gain.setTargetAtTime(volume ** 2, this.context.currentTime, FADE)
  }

  start(at: number, position: number): void {
    this.endAt(at)
    const { buffer, context } = this
    if (!buffer || position >= buffer.duration) return
    const source = new AudioBufferSourceNode(context, { buffer })
    const gain = new GainNode(context, { gain: 0 })
    const voice = (this.newest = { source, gain, endsAt: Infinity })
    source.connect(gain).connect(this.master)
    gain.gain.setTargetAtTime(1, at, FADE / 4)
    source.start(at + Math.max(0, -position), Math.max(0, position))
    source.onended = (): void => {
      gain.disconnect()
      this.voices.delete(voice)
    }
    this.voices.add(voice)
  }

  setRate(at: number, rate: number): void {
    this.newest?.source.playbackRate.setValueAtTime(rate, at)
  }

  stop(): void {
    this.endAt(this.context.currentTime)
  }

  private endAt(at: number): void {
    this.newest = undefined
    for (const voice of this.voices) {
      if (voice.endsAt <= at) continue
      voice.endsAt = at
      voice.gain.gain.cancelScheduledValues(at).setTargetAtTime(0, at, FADE / 4)
      voice.source.stop(at + 2 * FADE)
    }
  }
}
