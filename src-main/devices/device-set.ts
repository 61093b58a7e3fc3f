import { EventEmitter } from 'node:events'
import type { DeviceState } from '@shared/ipc/state'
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
export class DeviceSet extends EventEmitter<{ change: [readonly DeviceState[]] }> {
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
      const device = new Device(text, adalight, this.connectorFor(target), ledCount)
      await device.open()
      this.devices.set(port, device)
      this.report()
    })
  }

  disconnect(target: string): Promise<void> {
    return this.remove((device) => device.target === target)
  }

  /** With no order given it is RGB, since a controller reorders for its own strip. */
  show(levels: Uint8Array, order: ColorOrder | null): void {
    if (this.devices.size === 0) return
    const leds = order === null ? levels : inColorOrder(levels, order)
    for (const device of this.devices.values()) device.show(leds)
  }

  close(): Promise<void> {
    clearInterval(this.reporter)
    return this.remove(() => true)
  }

  private connectorFor(target: Target): Connector {
    if (target.kind === 'virtual') return async () => this.virtual
    return serialConnector(target.path, target.baud)
  }

  private remove(isChosen: (device: Device) => boolean): Promise<void> {
    return this.changes.run(async () => {
      const chosen = [...this.devices].filter(([, device]) => isChosen(device))
      for (const [port] of chosen) this.devices.delete(port)
      this.report()
      await Promise.all(chosen.map(([, device]) => device.close()))
    })
  }

  private report(): void {
    const { states } = this
    const report = JSON.stringify(states)
    if (report !== this.lastReport) this.emit('change', states)
    this.lastReport = report
  }
}
