import { EventEmitter } from 'node:events'
import type { TransportState } from '@shared/ipc/state'
import { Canvas } from '@shared/kernel/canvas'
import { Action } from '@shared/kernel/inputs'
import type { Layout } from '@shared/layout/layout'
import { Engine, type Frame } from '@shared/player/engine'
import type { InputEvent } from '@shared/player/input'
import type { Output, Show } from '@shared/show/show'
import { locate, type Timeline } from '@shared/show/timeline'
import { messageOf } from '@shared/user-error'
import { installMedia } from '../media/install'
import { FrameClock } from './clock'
import { followEdit, framesLeft, repeatPoint, sceneAt } from './playhead'
import { RateMeter } from './rate-meter'

/** The longest that replaying a scene may hold up devices and the window at a stretch. */
const SLICE_MS = 8
/** A scene does not end while someone is playing its game, nor for this long after their last key. */
const GAME_IDLE_MS = 5000

export interface ShownFrame extends Frame {
  readonly sequence: number
  /** Within the lap. */
  readonly frame: number
}

interface SchedulerEvents {
  /** Comes at the frame rate even when paused, so that a board that has just reset catches up. */
  frame: [ShownFrame]
  transport: [TransportState]
  problem: [message: string]
}

/** The show clock. The preview and every device get their frames from here. */
export class Scheduler extends EventEmitter<SchedulerEvents> {
  transport: TransportState = { playing: true, blackout: false, repeatSceneId: null }
  latest: ShownFrame | undefined

  private engine: Engine
  /** Counts on through every lap. */
  private playhead = 0
  /** The frame at the playhead, once it has been made. */
  private rendered: Frame | undefined
  private replay: NodeJS.Immediate | undefined
  private gameUntil = 0
  private readonly meter = new RateMeter()
  private readonly clock = new FrameClock((frames) => this.tick(frames))

  constructor(show: Show) {
    super()
    // Each open page waits for frames with a listener of its own.
    this.setMaxListeners(0)
    this.engine = new Engine(show)
  }

  get fps(): number {
    return this.meter.perSecond
  }

  get layout(): Layout {
    return this.engine.layout
  }

  get output(): Output {
    return this.engine.show.output
  }

  private get timeline(): Timeline {
    return this.engine.player.timeline
  }

  start(): void {
    installMedia({
      ready: () => (this.rendered = undefined),
      failed: (error) => this.emit('problem', messageOf(error)),
    })
    // The first frame is the slowest to make, and must not count against the clock.
    this.rendered = this.engine.render(this.playhead)
    this.publish(this.rendered)
    this.clock.start(this.engine.show.fps)
  }

  stop(): void {
    this.clock.stop()
    clearImmediate(this.replay)
  }

  setShow(show: Show): void {
    const { show: before } = this.engine
    if (show === before) return
    const { timeline } = this
    this.engine = this.engine.withShow(show)
    this.playhead = followEdit(timeline, this.timeline, this.playhead, show.fps / before.fps)
    this.rendered = undefined
    if (show.fps !== before.fps && this.clock.running) this.clock.start(show.fps)
    this.repeatSceneAtPlayhead()
  }

  /** For a show that has just been opened. A blackout stays until the user lifts it. */
  restart(): void {
    this.setTransport({ playing: true, repeatSceneId: null })
    this.seek(0)
  }

  seek(frame: number): void {
    this.jump(Math.min(frame, Math.max(0, this.timeline.frameCount - 1)))
    this.repeatSceneAtPlayhead()
    this.showNow()
  }

  /** To the start of the next scene; from the last, to the first. */
  skipScene(): void {
    const { spans } = this.timeline
    const position = locate(this.timeline, this.playhead)
    if (position) this.seek(spans[(position.index + 1) % spans.length].firstFrame)
  }

  setTransport(changes: Partial<TransportState>): void {
    const before = this.transport
    const { playing = before.playing, blackout = before.blackout } = changes
    const { repeatSceneId = before.repeatSceneId } = changes
    this.transport = { playing, blackout, repeatSceneId }
    this.emit('transport', this.transport)
    this.keepWithinRepeat()
    if (blackout !== before.blackout) this.showNow()
  }

  addInput(event: InputEvent): void {
    const isKey = event.type === 'action' && event.action < Action.Touch
    if (isKey) this.gameUntil = performance.now() + GAME_IDLE_MS
    this.engine.player.addInput(event)
  }

  private jump(frame: number): void {
    this.engine.player.forgetInputs()
    this.gameUntil = 0
    this.playhead = frame
    this.rendered = undefined
  }

  private repeatSceneAtPlayhead(): void {
    const { repeatSceneId } = this.transport
    const sceneId = sceneAt(this.timeline, this.playhead)
    if (repeatSceneId !== null && repeatSceneId !== sceneId) {
      this.setTransport({ repeatSceneId: sceneId })
    }
  }

  private keepWithinRepeat(): void {
    const { repeatSceneId } = this.transport
    if (repeatSceneId === null || sceneAt(this.timeline, this.playhead) === repeatSceneId) return
    const frame = repeatPoint(this.timeline, repeatSceneId)
    if (frame === undefined) this.setTransport({ repeatSceneId: null })
    else this.jump(frame)
  }

  private tick(frames: number): void {
    if (this.transport.playing) {
      const isHeld = performance.now() < this.gameUntil
      if (isHeld && frames > framesLeft(this.timeline, this.playhead)) {
        this.engine.player.linger(frames)
      } else this.playhead += frames
      this.rendered = undefined
      this.keepWithinRepeat()
    }
    this.meter.count()
    this.show()
  }

  private showNow(): void {
    if (this.clock.running) this.show()
  }

  /** While a long replay is under way the LEDs hold their picture, but a blackout never waits. */
  private show(): void {
    if (!this.rendered) this.renderInSlices()
    const frame = this.rendered ?? this.latest
    if (frame) this.publish(frame)
  }

  private renderInSlices(): void {
    clearImmediate(this.replay)
    const deadline = performance.now() + SLICE_MS
    if (this.engine.player.prepare(this.playhead, () => performance.now() > deadline)) {
      this.rendered = this.engine.render(this.playhead)
      return
    }
    this.replay = setImmediate(() => {
      this.renderInSlices()
      if (this.rendered) this.publish(this.rendered)
    })
  }

  private publish(frame: Frame): void {
    this.latest = {
      ...(this.transport.blackout ? darkened(frame) : frame),
      sequence: (this.latest?.sequence ?? 0) + 1,
      frame: this.playhead % Math.max(1, this.timeline.frameCount),
    }
    this.emit('frame', this.latest)
  }
}

function darkened({ canvas, levels }: Frame): Frame {
  const dark = new Uint8Array(levels.length)
  return { canvas: new Canvas(canvas.stage), levels: dark, milliamps: 0, limit: 1 }
}
