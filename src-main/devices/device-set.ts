import { EventEmitter } from 'node:events'
import type { DeviceState } from '@shared/ipc/state'
import type { InputEvent } from '@shared/player/input'
import { inColorOrder } from '@shared/player/output-settings'
import type { ColorOrder } from '@shared/show/show'
import { UserError } from '@shared/user-error'
import { Queue } from '../system/queue'
import { adalight } from './adalight'
import { Device } from './device'
import type { Connector } from './link'
import { serialConnector } from './serial'
import { parseTarget, type Target } from './target'
import { VirtualReceiver } from './virtual-receiver'

const REPORT_MS = 500

/** The devices that the show is being sent to. */
export class DeviceSet extends EventEmitter<{
  change: [readonly DeviceState[]]
  input: [InputEvent]
}> {
  /** By the port that each holds. */
  private readonly devices = new Map<string, Device>()
  private readonly virtual = new VirtualReceiver()
  private readonly changes = new Queue()
  private readonly reporter = setInterval(() => this.report(), REPORT_MS).unref()
  private lastReport = '[]'

  get states(): DeviceState[] {
    return [...this.devices.values()].map((device) => device.state)
  }

  get virtualLeds(): Uint8Array {
    return this.virtual.leds
  }

  connect(text: string, ledCount: number): Promise<void> {
    return this.changes.run(async () => {
      const target = parseTarget(text)
      const port = target.kind === 'virtual' ? 'The virtual device' : target.path
      if (this.devices.has(port)) throw new UserError(`${port} is already connected`)
      const onInput = (event: InputEvent): void => void this.emit('input', event)
      const device = new Device(text, adalight, this.connectorFor(target), ledCount, onInput)
      await device.open()
      this.devices.set(port, device)
      this.report()
    })
  }

  disconnect(target: string): Promise<void> {
    return this.remove((device) => device.target === target)
  }

  /** Also disconnects it. Only a device that has said it is our player is ever asked. */
  async enterBootloader(target: string): Promise<void> {
    const isChosen = (device: Device): boolean => device.target === target && device.player !== null
    if (![...this.devices.values()].some(isChosen)) {
      throw new UserError(
        `${target} is not a connected Emberloom player. Use the board's Boot button`,
      )
    }
    await this.remove(isChosen, { toBootloader: true })
  }

  /** RGB with no order given, and always to our player: a controller reorders for its own strip. */
  show(levels: Uint8Array, order: ColorOrder | null): void {
    if (this.devices.size === 0) return
    const leds = order === null ? levels : inColorOrder(levels, order)
    for (const device of this.devices.values()) device.show(device.player ? levels : leds)
  }

  close(): Promise<void> {
    clearInterval(this.reporter)
    return this.remove(() => true)
  }

  private connectorFor(target: Target): Connector {
    if (target.kind === 'virtual') return async () => this.virtual
    return serialConnector(target.path, target.baud)
  }

  private remove(
    isChosen: (device: Device) => boolean,
    how?: { toBootloader: boolean },
  ): Promise<void> {
    return this.changes.run(async () => {
      const chosen = [...this.devices].filter(([, device]) => isChosen(device))
      for (const [port] of chosen) this.devices.delete(port)
      this.report()
      await Promise.all(chosen.map(([, device]) => device.close(how)))
    })
  }

  private report(): void {
    const { states } = this
    const report = JSON.stringify(states)
    if (report !== this.lastReport) this.emit('change', states)
    this.lastReport = report
  }
}
