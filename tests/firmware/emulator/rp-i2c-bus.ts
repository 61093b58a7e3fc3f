import { GPIOPinState, type GPIOPin } from 'rp2040js'
import type { Accelerometer } from './accelerometer'
import { refuse } from './machine'

/** Fast mode's shortest low and high times. */
const [LOW_NANOS, HIGH_NANOS] = [1300, 600]

/** Two pulled-up wires, and a sensor that follows their edges. */
export class I2cBus {
  sensor?: Accelerometer
  /** The sensor holds data low for this many more clocks, as after a reset in mid-byte. */
  private jammedClocks = 0
  private isClockShorted = false
  private state: 'idle' | 'address' | 'writing' | 'reading' = 'idle'
  private clocks = 0
  private byte = 0
  private written: number[] = []
  private isPulling = false
  private was = { data: true, clock: true }
  private clockAt = -Infinity

  constructor(
    private readonly sda: GPIOPin,
    private readonly scl: GPIOPin,
    private readonly time: { nanos: number },
  ) {
    for (const pin of [sda, scl]) pin.addListener(() => this.settle())
    this.settle()
  }

  jam(clocks: number): void {
    this.jammedClocks = clocks
    this.settle()
  }

  shortClock(isShorted: boolean): void {
    this.isClockShorted = isShorted
    this.settle()
  }

  private get data(): boolean {
    return this.sda.value !== GPIOPinState.Low && !this.isPulling && this.jammedClocks === 0
  }

  private settle(): void {
    const clock = this.scl.value !== GPIOPinState.Low && !this.isClockShorted
    if (clock !== this.was.clock) {
      const lasted = this.time.nanos - this.clockAt
      if (lasted < (clock ? LOW_NANOS : HIGH_NANOS)) refuse(`an I2C clock phase of ${lasted} ns`)
      this.clockAt = this.time.nanos
      if (clock) this.rise()
      else this.fall()
    } else if (clock && this.data !== this.was.data) {
      this.deliver()
      this.state = this.data || this.jammedClocks > 0 ? 'idle' : 'address'
      this.clocks = 0
    }
    this.was = { data: this.data, clock }
    this.sda.setInputValue(this.data)
    this.scl.setInputValue(clock)
  }

  private deliver(): void {
    const message = Uint8Array.from(this.written.splice(0))
    if (message.length > 0) this.sensor?.write(message, this.time.nanos / 1000)
  }

  private rise(): void {
    this.clocks++
    if (this.state !== 'reading') {
      if (this.clocks <= 8) this.byte = ((this.byte << 1) | Number(this.data)) & 255
    } else if (this.clocks === 9 && this.data) this.state = 'idle'
  }

  private fall(): void {
    if (this.jammedClocks > 0) this.jammedClocks--
    this.isPulling = false
    if (this.state === 'idle' || !this.sensor) return
    if (this.clocks === 8) return this.acknowledge(this.sensor)
    if (this.clocks === 9) {
      this.clocks = 0
      if (this.state === 'reading') this.byte = this.sensor.read()
    }
    if (this.state === 'reading') this.isPulling = !(this.byte & (0x80 >> this.clocks))
  }

  private acknowledge(sensor: Accelerometer): void {
    this.isPulling = this.state !== 'reading'
    if (this.state === 'writing') this.written.push(this.byte)
    if (this.state !== 'address') return
    this.isPulling = sensor.answers(this.byte >> 1)
    this.state = !this.isPulling ? 'idle' : this.byte & 1 ? 'reading' : 'writing'
  }
}
