import { hex, refuse } from './machine'

const [IDENTITY, RATE, FILTER, RANGE, AXES] = [0x0f, 0x20, 0x21, 0x23, 0x28]
const [CLICK_AXES, CLICK_SOURCE, CLICK_THRESHOLD] = [0x38, 0x39, 0x3a]
const [CLICK_LONGEST, CLICK_LATENCY] = [0x3b, 0x3c]
const WRITABLE = new Set([
  ...[0x20, 0x21, 0x22, 0x23, 0x24, 0x25, 0x26, 0x2e, 0x30, 0x32, 0x33, 0x34, 0x36, 0x37],
  ...[0x38, 0x3a, 0x3b, 0x3c, 0x3d],
])
const HERTZ = [0, 1, 10, 25, 50, 100, 200, 400, 0, 1344]
const COUNTS_PER_G = [16384, 8192, 4096, 1365]
const TAP_MICROS = 10_000

/** Along the chip's X, Y and Z, 1024 to 1 g. An axis that points up reads 1024. */
export type Reading = readonly [number, number, number]

/** A LIS3DH or an LSM303, as a device on either chip's I2C bus. */
export class Accelerometer {
  readonly address: number
  /** What it feels: set this, or give a `script`. */
  reading: Reading = [0, 0, 1024]
  /** Asked as each reading is fetched, which the player does once a frame. It may call `tap`. */
  script?: (count: number, micros: number) => Reading
  readingCount = 0
  private isPlugged = true
  private readonly registers = new Uint8Array(0x40)
  private pointer = 0
  private advances = false
  private micros = 0
  private awakeAt = 0
  private pendingTap = 0
  private clickEndsAt = 0
  private isClickLatched = false

  constructor(private readonly chip: 'lis3dh' | 'lsm303') {
    this.address = chip === 'lis3dh' ? 0x18 : 0x19
    this.losePower()
  }

  answers(address: number): boolean {
    return this.isPlugged && address === this.address
  }

  unplug(): void {
    this.isPlugged = false
    this.losePower()
  }

  plugIn(): void {
    this.isPlugged = true
  }

  losePower(): void {
    this.registers.fill(0)
    this.registers[IDENTITY] = 0x33
    this.registers[RATE] = 0x07
    this.isClickLatched = false
    this.clickEndsAt = 0
  }

  /** A knock of this many g. */
  tap(strength = 2): void {
    this.pendingTap = strength
  }

  /** The bytes of one write: a register, then any values. */
  write(message: Uint8Array, micros: number): void {
    this.micros = micros
    this.feelTap()
    this.pointer = message[0] & 0x7f
    this.advances = message[0] >= 0x80
    for (const value of message.subarray(1)) this.store(this.nextRegister(), value)
  }

  read(): number {
    const register = this.nextRegister()
    if (register === AXES) this.sample()
    if (register !== CLICK_SOURCE) return this.registers[register]
    const hasClick = this.isClickLatched || this.micros < this.clickEndsAt
    this.isClickLatched = false
    return hasClick ? 0x54 : 0
  }

  private get hertz(): number {
    return HERTZ[this.registers[RATE] >> 4] ?? 0
  }

  private get countsPerG(): number {
    return COUNTS_PER_G[(this.registers[RANGE] >> 4) & 3]
  }

  private nextRegister(): number {
    if (this.pointer >= this.registers.length) refuse(`no sensor register ${hex(this.pointer)}`)
    return this.advances ? this.pointer++ : this.pointer
  }

  private store(register: number, value: number): void {
    if (!WRITABLE.has(register)) refuse(`writing the sensor's register ${hex(register)}`)
    if (this.chip === 'lsm303' && register === CLICK_THRESHOLD && value >= 0x80) {
      refuse('the LSM303 has no click latch')
    }
    this.registers[register] = value
    if (register === RATE) this.awakeAt = this.micros + 7e6 / this.hertz
  }

  private sample(): void {
    if (!this.hertz) return
    if (this.micros < this.awakeAt) refuse('reading the sensor before it has settled')
    if (this.registers[RANGE] < 0x80) refuse("a reading's two bytes could be of different samples")
    this.reading = this.script?.(this.readingCount, this.micros) ?? this.reading
    this.readingCount++
    const output = new DataView(this.registers.buffer, AXES)
    const usedBits = this.registers[RANGE] & 0x08 ? ~0x0f : ~0x3f
    this.reading.forEach((value, axis) => {
      const counts = Math.max(-32768, Math.min(32767, (value * this.countsPerG) / 1024))
      const isEnabled = this.registers[RATE] & (1 << axis)
      output.setInt16(2 * axis, isEnabled ? counts & usedBits : 0, true)
    })
  }

  private feelTap(): void {
    const { registers, hertz, pendingTap } = this
    this.pendingTap = 0
    const threshold = ((registers[CLICK_THRESHOLD] & 0x7f) * 256) / this.countsPerG
    const isArmed = hertz > 0 && (registers[CLICK_AXES] & 0x15) !== 0
    const isBrief = TAP_MICROS <= (registers[CLICK_LONGEST] * 1e6) / hertz
    if (!isArmed || !isBrief || pendingTap <= threshold) return
    if (!(registers[FILTER] & 0x04)) refuse('clicks with gravity left in are not modelled')
    if (registers[CLICK_THRESHOLD] & 0x80) this.isClickLatched = true
    else this.clickEndsAt = this.micros + (registers[CLICK_LATENCY] * 1e6) / hertz
  }
}
