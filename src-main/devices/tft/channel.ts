import { UserError } from '@shared/user-error'
import type { SerialLink } from '../driver'
import { toPacket } from './packets'

/** Starts a timer, and returns what cancels it. */
export type After = (milliseconds: number, then: () => void) => () => void

interface ChannelEvents {
  /** The sketch has lost its picture, and the commands that were waiting have been thrown away. */
  onBlank(): void
  onFailure(error: unknown): void
}

const VERSION = 1
const [ASK, STARTED, STATUS, DONE, REFUSED] = Buffer.from('?ESKN')
/** Together with the questions, of 7 bytes each, this stays within the sketch's ring of 1,023. */
const WINDOW_BYTES = 960
const MOST_QUESTIONS = 8
/** Opening the port resets an Uno, whose bootloader must not be talked to. */
const START_MS = 2500
/** Over twice what the longest command takes, which is to paint the whole screen. */
const REPLY_MS = 500

/** Gets numbered commands to the sketch once each and in order, whatever the line does to them. */
export class TftChannel {
  /** Not yet acknowledged. The first `sentCount` are on their way. */
  private packets: Buffer[] = []
  private sentCount = 0
  private firstNumber = 0
  private state: 'starting' | 'asking' | 'ready' | 'over' = 'starting'
  private hasMet = false
  private question = 0
  /** Since the last sign of progress. */
  private questionCount = 0
  private writing = Promise.resolve()
  private cancelTimer: () => void
  private waiters: { resolve(): void; reject(error: unknown): void }[] = []
  private failure: unknown

  constructor(
    private readonly link: SerialLink,
    private readonly after: After,
    private readonly events: ChannelEvents,
  ) {
    this.cancelTimer = after(START_MS, () => this.ask())
  }

  add(commands: readonly number[][]): void {
    if (commands.length === 0) return
    if (this.state === 'ready' && this.packets.length === 0) this.restartTimer()
    for (const command of commands) {
      command[1] = (this.firstNumber + this.packets.length) & 255
      this.packets.push(toPacket(command))
    }
    this.advance()
  }

  /** Settles when the sketch has answered and has obeyed every command. */
  drained(): Promise<void> {
    if (this.state === 'over') return Promise.reject(this.failure)
    return new Promise((resolve, reject) => {
      this.waiters.push({ resolve, reject })
      this.advance()
    })
  }

  receive([kind, ...values]: Buffer): void {
    if (this.state === 'over') return
    if (kind === STARTED || (kind === REFUSED && this.state === 'ready')) this.ask()
    else if (kind === STATUS && this.state === 'asking') this.readStatus(values)
    else if (kind === DONE && this.state === 'ready' && this.acknowledge(values[0])) {
      this.restartTimer()
      this.advance()
    }
  }

  end(failure: unknown = new UserError(`${this.link.name} is disconnected`)): void {
    this.state = 'over'
    this.failure = failure
    this.cancelTimer()
    for (const { reject } of this.waiters.splice(0)) reject(failure)
  }

  /** The answer to the latest question also shows that the sketch's ring is empty. */
  private ask(): void {
    if (this.questionCount++ === MOST_QUESTIONS) {
      const { name, baud } = this.link
      const advice = `Upload the uno-tft sketch to it, built for ${baud} baud`
      return this.fail(new UserError(`${name} does not answer${this.hasMet ? '' : `. ${advice}`}`))
    }
    this.state = 'asking'
    this.question = (this.question + 1) & 255
    this.write(toPacket([ASK, this.question]))
    this.restartTimer()
  }

  private readStatus([version, question, expected, hasPicture]: number[]): void {
    if (version !== VERSION) {
      const problem = `${this.link.name} has another version of the uno-tft sketch. Upload this one`
      return this.fail(new UserError(problem))
    }
    if (question !== this.question) return
    const isInStep = this.hasMet && hasPicture === 1 && this.acknowledge(expected)
    if (this.packets.length === 0) this.questionCount = 0
    this.state = 'ready'
    this.hasMet = true
    this.sentCount = 0
    this.restartTimer()
    if (!isInStep) {
      this.packets = []
      this.firstNumber = expected
      this.events.onBlank()
    }
    this.advance()
  }

  private acknowledge(expected: number): boolean {
    const count = (expected - this.firstNumber) & 255
    if (count > this.sentCount) return false
    this.packets.splice(0, count)
    this.sentCount -= count
    this.firstNumber = expected
    if (count > 0) this.questionCount = 0
    return true
  }

  private advance(): void {
    if (this.state !== 'ready') return
    if (this.packets.length === 0) for (const { resolve } of this.waiters.splice(0)) resolve()
    let count = 0
    for (let bytes = 0; count < this.packets.length; count++) {
      bytes += this.packets[count].length
      if (bytes > WINDOW_BYTES) break
    }
    if (count > this.sentCount) this.write(Buffer.concat(this.packets.slice(this.sentCount, count)))
    this.sentCount = count
  }

  /** It also runs while the picture is still, so that a silent reset does not go unnoticed. */
  private restartTimer(): void {
    this.cancelTimer()
    const wireMilliseconds = (WINDOW_BYTES * 10_000) / this.link.baud
    this.cancelTimer = this.after(REPLY_MS + wireMilliseconds, () => this.ask())
  }

  private write(bytes: Buffer): void {
    this.writing = this.writing
      .then(() => (this.state === 'over' ? undefined : this.link.write(bytes)))
      .catch((error: unknown) => this.fail(error))
  }

  private fail(error: unknown): void {
    if (this.state === 'over') return
    this.end(error)
    if (this.hasMet) this.events.onFailure(error)
  }
}
