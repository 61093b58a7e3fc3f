import { UserError } from '@shared/user-error'
import type { SerialLink } from '../driver'
import { delay } from '../sender'
import { infoSchema, type Info } from './wled-info'

/** One byte, 0xB0 and up, chooses among these until WLED restarts. */
const RATES = [115_200, 230_400, 460_800, 500_000, 576_000, 921_600, 1_000_000, 1_500_000]
const [USUAL_RATE] = RATES
/** The fastest that all the common USB serial chips can do. */
const FAST_RATE = 921_600
/** WLED answers with its version. Any other Adalight receiver passes over it. */
const VERSION_REQUEST = Buffer.from('v')
const ASK_EVERY_MS = 1000
/** Enough to outlast a board that resets when its port opens. */
const MOST_UNANSWERED = 6
const CONFIRM_MS = 500
const POLL_MS = 5
const LONGEST_LINE = 40
/** WLED throws away the byte after the JSON, which would otherwise be the first of a frame. */
const INFO_REQUEST = Buffer.from('{"v":true}\n')
const MOST_INFO_REQUESTS = 3
/** Under the 2.5 s without a frame after which WLED goes back to its own effects. */
const INFO_MS = 2000
/** The answer lists every segment. */
const LONGEST_INFO_LINE = 32_768

async function waitUntil(isDone: () => boolean, milliseconds: number): Promise<void> {
  const deadline = performance.now() + milliseconds
  while (!isDone() && performance.now() < deadline) await delay(POLL_MS)
}

function rateRequest(rate: number): Uint8Array {
  return Uint8Array.of(0xb0 + RATES.indexOf(rate))
}

function infoIn(line: string): Info | undefined {
  const start = line.indexOf('{"state":')
  if (start < 0) return undefined
  try {
    return infoSchema.safeParse(JSON.parse(line.slice(start)).info).data
  } catch {
    // A byte was lost on the way.
    return undefined
  }
}

/** Finds out whether an Adalight receiver is WLED, and if so asks its size and speeds the link up. */
export class WledSerial {
  isRecognised = false
  info: Info | undefined
  private infoRequests = 0
  private isInfoAwaited = false
  /** It has given its version since it was last asked for its size, so it is listening. */
  private isListening = false
  private unfinished = ''
  private unanswered = 0
  private askedAt = -Infinity
  private hasAskedForSpeed = false
  private announcedRate: number | undefined
  private firstRate: number | undefined

  receive(bytes: Buffer): void {
    const lines = (this.unfinished + bytes.toString('latin1')).split('\n')
    const longest = this.infoRequests > 0 && !this.info ? LONGEST_INFO_LINE : LONGEST_LINE
    this.unfinished = lines.pop()?.slice(-longest) ?? ''
    for (const line of lines) {
      if (/WLED \d+\r$/.test(line)) this.isRecognised = this.isListening = true
      if (this.infoRequests > 0) this.info ??= infoIn(line)
      if (line.endsWith('}\r')) this.isInfoAwaited = false
      // Its greeting means that it has only now started, and is worth asking again.
      if (/(WLED \d+|Ada)\r$/.test(line)) this.unanswered = 0
      const rate = Number(/Baud is now (\d+)\r?$/.exec(line)?.[1])
      if (RATES.includes(rate)) this.announcedRate = rate
    }
  }

  /** Inside a frame these bytes would be pixels, so it is called only after a whole one. */
  async betweenFrames(link: SerialLink, mayAsk: boolean): Promise<void> {
    this.firstRate ??= link.baud
    if (mayAsk && this.isListening && !this.info && this.infoRequests < MOST_INFO_REQUESTS) {
      await this.askForInfo(link)
    }
    if (mayAsk && !link.ignoresBaud && this.isRecognised && !this.hasAskedForSpeed) {
      this.hasAskedForSpeed = true
      await this.askForRate(link, FAST_RATE)
    }
    // Also unasked: a WLED that starts mid-frame may take a pixel for the command.
    if (this.announcedRate && this.announcedRate !== link.baud) {
      await link.setBaud(this.announcedRate)
    }
    if (!mayAsk || performance.now() < this.askedAt + ASK_EVERY_MS) return
    if (this.unanswered < MOST_UNANSWERED) {
      this.unanswered++
      this.askedAt = performance.now()
      await link.write(VERSION_REQUEST)
    } else if (link.baud !== USUAL_RATE) {
      // It has most likely restarted, and is back at its usual rate.
      await this.restoreBaud(link)
      throw new UserError(`WLED on ${link.name} has stopped answering`)
    }
  }

  /** So that the next program to open the port finds WLED at the rate that it expects. */
  async restoreBaud(link: SerialLink): Promise<void> {
    const rate = this.firstRate ?? link.baud
    if (rate !== link.baud && RATES.includes(rate)) await this.askForRate(link, rate)
  }

  private async askForRate(link: SerialLink, rate: number): Promise<void> {
    await link.write(rateRequest(rate))
    await waitUntil(() => this.announcedRate === rate, CONFIRM_MS)
  }

  /**
   * WLED reads nothing while it answers, so frames wait. Part of one would be lost, and pixels
   * would then be taken for commands.
   */
  private async askForInfo(link: SerialLink): Promise<void> {
    this.infoRequests++
    this.isListening = false
    this.isInfoAwaited = true
    await link.write(INFO_REQUEST)
    await waitUntil(() => !this.isInfoAwaited, INFO_MS)
  }
}
