import type { DeviceState } from '@shared/ipc/state'
import type { InputEvent } from '@shared/player/input'
import { messageOf, UserError } from '@shared/user-error'
import type { Connector } from './link'
import { BOOTLOADER_REQUEST, PlayerReports } from './player-reports'
import type { Protocol } from './protocol'
import { delay, Sender } from './sender'

const RETRY_MS = 1000
/** How long past its wire time a device may take over the dark frame before it is given up on. */
const CLOSE_GRACE_MS = 5000

/** One thing that shows frames. Losing it is an ordinary state, which it leaves by itself. */
export class Device {
  private name = ''
  private sender: Sender | undefined
  private reports: PlayerReports | undefined
  private problem: string | null = null
  private retry: NodeJS.Timeout | undefined
  private closed = false

  constructor(
    readonly target: string,
    private readonly protocol: Protocol,
    private readonly connector: Connector,
    private ledCount: number,
    private readonly onInput: (event: InputEvent) => void = () => {},
  ) {}

  get state(): DeviceState {
    const { target, name, sender } = this
    return {
      target,
      name,
      status: sender ? 'connected' : 'reconnecting',
      problem: this.problem ?? this.tooManyLeds(),
      fps: Math.round(sender?.meter.perSecond ?? 0),
      droppedFrames: sender?.dropped ?? 0,
      player: this.player,
    }
  }

  get player(): DeviceState['player'] {
    return this.reports?.player ?? null
  }

  async open(): Promise<void> {
    const refusal = this.tooManyLeds()
    if (refusal) throw new UserError(refusal)
    await this.connect()
  }

  /** Never waits. `leds` is in the order to be sent, and may be reused afterwards. */
  show(leds: Uint8Array): void {
    const fitted = !this.tooManyLeds()
    const countBefore = this.ledCount
    this.ledCount = leds.length / 3
    if (this.closed) return
    if (!this.tooManyLeds()) void this.sender?.send(this.protocol.encode(leds))
    else if (fitted) void this.sender?.send(this.darkPacket(countBefore))
  }

  /** Leaves the LEDs dark, or asks one of our players for its bootloader, which darkens them too. */
  async close({ toBootloader = false } = {}): Promise<void> {
    this.closed = true
    this.reports?.endTilt()
    clearTimeout(this.retry)
    const { sender } = this
    if (sender && (toBootloader || !this.tooManyLeds())) {
      const dark = this.darkPacket(this.ledCount)
      const patience = 2 * sender.wireMilliseconds(dark) + CLOSE_GRACE_MS
      await Promise.race([sender.send(toBootloader ? BOOTLOADER_REQUEST : dark), delay(patience)])
    }
    await sender?.link.close()
  }

  private darkPacket(ledCount: number): Uint8Array {
    return this.protocol.encode(new Uint8Array(ledCount * 3))
  }

  private tooManyLeds(): string | null {
    const { name, maxLeds } = this.protocol
    if (this.ledCount <= maxLeds) return null
    return `${name} carries at most ${maxLeds} LEDs, and this layout has ${this.ledCount}`
  }

  private async connect(): Promise<void> {
    const onLost = (): void => this.lose(sender)
    const reports = new PlayerReports(this.onInput)
    const link = await this.connector(onLost, (bytes) => {
      if (!this.closed) reports.receive(bytes)
    })
    const sender = new Sender(link, onLost)
    if (this.closed) return link.close()
    this.name = link.name
    this.sender = sender
    this.reports = reports
    this.problem = null
  }

  private lose(sender: Sender): void {
    if (this.closed || sender !== this.sender) return
    this.sender = undefined
    this.reports?.endTilt()
    this.reports = undefined
    this.problem = `${this.name} is unplugged`
    void sender.link.close()
    this.retryLater()
  }

  private retryLater(): void {
    if (this.closed) return
    this.retry = setTimeout(() => {
      this.connect().catch((error: unknown) => {
        this.problem = messageOf(error)
        this.retryLater()
      })
    }, RETRY_MS)
  }
}
