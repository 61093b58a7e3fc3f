import { frameMillis, Moment, trackValue, USUAL_BEAT_MILLIS } from './animation'
import { Action, Inputs } from './inputs'
import type { i32 } from './int'
import { countBeats, type SongTables } from './song'

// A script is recorded play, as entries of five items: the `Cue` with the frame's high bits above
// its low four, the frame's low 15 bits, and three values.

export enum Cue {
  Action,
  Tilt,
  /** A tilt that also presses keys, so that an effect which takes keys leaves it out. */
  KeyTilt,
  TiltEnd,
  /** A sound is three entries: the level and the bands, three at a time. */
  SoundLow,
  SoundMiddle,
  SoundHigh,
  SoundEnd,
}

/** What a layer answers to, as bits. */
export enum Ears {
  Song = 1,
  Keys = 2,
}

const CUE_ITEMS = 5

/**
 * Gives one layer its inputs. Tilt and actions are the script's if there is one, or else live.
 * Sound is the script's, or else live, or else the song's.
 */
export class Feed {
  /** For the next tick. Tilts and touches are as they lie on the display. */
  readonly inputs: Inputs = new Inputs()
  private readonly moment: Moment = new Moment()
  /** The tilt and sound that the script has reached. */
  private readonly played: Inputs = new Inputs()
  private readonly script: Int16Array
  private readonly song: SongTables
  private readonly ears: i32
  private readonly fps: i32
  /** Where the scene starts within the lap. */
  private readonly firstFrame: i32
  /** The first entry that is not yet due, and the first whose action has not been given. */
  private nextCue: i32 = 0
  private nextAction: i32 = 0
  private beatMillis: i32 = -1
  private hasNewBeat: boolean = false

  constructor(script: Int16Array, song: SongTables, ears: i32, fps: i32, firstFrame: i32) {
    this.script = script
    this.song = song
    this.ears = ears
    this.fps = fps
    this.firstFrame = firstFrame
  }

  /** A live action. A beat counts from the frame that is entered next. */
  offer(action: Action, x: i32, y: i32): void {
    if (action === Action.Beat ? this.played.hasSound : this.script.length > 0) return
    this.inputs.addAction(action, x, y)
    if (action === Action.Beat) this.hasNewBeat = true
  }

  /** Frames of the scene, rising. Only the tilt and sound of `live` are read. */
  enter(frame: i32, live: Inputs): void {
    const inputs = this.inputs
    const moment = this.moment
    this.readScript(frame)
    const hand = this.script.length > 0 ? this.played : live
    inputs.setTilt(hand.tiltX, hand.tiltY, hand.tiltZ)
    inputs.hasTilt = hand.hasTilt
    const room = this.played.hasSound ? this.played : live
    inputs.setSound(room.level, room.bands)
    inputs.hasSound = room.hasSound

    if ((this.ears & Ears.Song) !== 0 && !room.hasSound) {
      this.song.play(this.firstFrame + frame, this.fps, inputs)
      if (this.song.hasBeat(this.firstFrame + frame, this.fps)) this.offer(Action.Beat, 0, 0)
    }
    moment.millis = frameMillis(frame, this.fps)
    if (this.hasNewBeat) this.beatMillis = moment.millis
    this.hasNewBeat = false
    moment.sinceBeat = this.beatMillis < 0 ? -1 : moment.millis - this.beatMillis
    if ((this.ears & Ears.Song) === 0) return
    if (this.song.beats.length < 2) countBeats(moment, moment.millis, USUAL_BEAT_MILLIS)
    else this.song.count(frameMillis(this.firstFrame + frame, this.fps), moment)
  }

  /** A track's value in the frame last entered. */
  read(track: Int32Array): i32 {
    return trackValue(track, this.moment, this.inputs)
  }

  /** Call before a tick. Actions that it has no room for wait for the next. */
  addDueActions(): void {
    const script = this.script
    const inputs = this.inputs
    while (this.nextAction < this.nextCue && inputs.actionCount < inputs.actions.length) {
      const at = this.nextAction
      if ((script[at] & 15) === Cue.Action) {
        inputs.addAction(script[at + 2], script[at + 3], script[at + 4])
      }
      this.nextAction += CUE_ITEMS
    }
  }

  /** For steps that a seek leaves out. */
  forgetActions(): void {
    this.nextAction = this.nextCue
    this.inputs.actionCount = 0
  }

  private readScript(frame: i32): void {
    const script = this.script
    const played = this.played
    for (; this.nextCue < script.length; this.nextCue += CUE_ITEMS) {
      const at = this.nextCue
      const due = ((script[at] >> 4) << 15) | script[at + 1]
      if (due > frame) return
      const cue: Cue = script[at] & 15
      if (cue === Cue.Action) {
        if (script[at + 2] === Action.Beat) this.beatMillis = frameMillis(due, this.fps)
      } else if (cue === Cue.Tilt || cue === Cue.KeyTilt) {
        if (cue === Cue.KeyTilt && (this.ears & Ears.Keys) !== 0) continue
        played.setTilt(script[at + 2], script[at + 3], script[at + 4])
      } else if (cue === Cue.TiltEnd) {
        played.hasTilt = false
      } else {
        played.hasSound = cue !== Cue.SoundEnd
        if (played.hasSound) this.readSound(at, (cue - Cue.SoundLow) * 3 - 1)
      }
    }
  }

  /** The level counts as band -1. */
  private readSound(at: i32, firstBand: i32): void {
    for (let item = 0; item < 3; item++) {
      if (firstBand + item < 0) this.played.level = this.script[at + 2]
      else this.played.bands[firstBand + item] = this.script[at + 2 + item]
    }
  }
}
