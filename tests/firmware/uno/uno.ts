import { readFileSync } from 'node:fs'
import * as avr from 'avr8js'
import { Ili9486 } from './ili9486'

const CYCLES_PER_MS = 16_000
const BOOTLOADER_MS = 1000
/** Ten bits at 1 Mbaud. */
export const BYTE_MS = 0.01
const [DDRB, PORTB, DDRC, PORTC, DDRD, PORTD] = [0x24, 0x25, 0x27, 0x28, 0x2a, 0x2b]
const [READ, WRITE, DATA, SELECT, RESET] = [1, 2, 4, 8, 16]

function readHex(path: string) {
  const flash = new Uint8Array(32_768)
  for (const line of readFileSync(path, 'ascii').trim().split('\n')) {
    const record = Buffer.from(line.slice(1), 'hex')
    if (record[3] === 0) flash.set(record.subarray(4, -1), record.readUInt16BE(1))
  }
  return new Uint16Array(flash.buffer)
}

/** An Uno with the shield on it, running the sketch as shipped. Times are in milliseconds. */
export class Uno {
  readonly display = new Ili9486()
  /** Where the screen is pressed, in pixels. */
  finger: { x: number; y: number } | undefined
  onByte: (byte: number) => void = () => {}
  bytesToBootloader = 0
  private readonly flash = readHex('resources/receivers/uno-tft/uno-tft.hex')
  private cpu: avr.CPU
  private uart: avr.AVRUSART
  private startedAt = 0
  private clock = 0
  private wire: { byte: number; at: number }[] = []
  private next = 0
  /** The UART holds two bytes for the sketch. */
  private held: number[] = []

  constructor() {
    this.reset()
  }

  get now() {
    return Math.max(this.clock, this.cpu.cycles > 0 ? this.sketchTime : 0)
  }

  private get sketchTime() {
    return this.startedAt + this.cpu.cycles / CYCLES_PER_MS
  }

  reset() {
    this.startedAt = this.clock + BOOTLOADER_MS
    this.held = []
    const cpu = (this.cpu = new avr.CPU(this.flash, 2048))
    new avr.AVRTimer(cpu, avr.timer1Config)
    this.uart = new avr.AVRUSART(cpu, avr.usart0Config, CYCLES_PER_MS * 1000)
    this.uart.onByteTransmit = (byte) => this.onByte(byte)
    const readByte = cpu.readHooks[avr.usart0Config.UDR]
    cpu.readHooks[avr.usart0Config.UDR] = (address) => {
      const byte = readByte(address)
      this.held.shift()
      if (this.held.length > 0) this.uart.writeByte(this.held[0], true)
      return byte
    }
    const adc = new avr.AVRADC(cpu, avr.adcConfig)
    adc.onADCRead = ({ channel }) => {
      const reading = this.plateReading(channel)
      cpu.addClockEvent(() => adc.completeADCRead(reading), adc.sampleCycles)
    }
    cpu.writeHooks[PORTC] = (value, before) => this.onControl(value, before)
  }

  /** Puts bytes on the wire, no sooner than `at`, and returns when the last will have arrived. */
  send(bytes: Iterable<number>, at: number) {
    let end = Math.max(at, this.wire.at(-1)?.at ?? 0)
    for (const byte of bytes) this.wire.push({ byte, at: (end += BYTE_MS) })
    return end
  }

  runUntil(time: number) {
    for (; this.wire[this.next]?.at <= time; this.next++) {
      this.execute(this.wire[this.next].at)
      this.deliver(this.wire[this.next].byte)
    }
    this.execute(time)
  }

  private execute(time: number) {
    const { cpu } = this
    for (const end = (time - this.startedAt) * CYCLES_PER_MS; cpu.cycles < end; cpu.tick()) {
      avr.avrInstruction(cpu)
    }
    this.clock = time
  }

  private deliver(byte: number) {
    if (this.clock < this.startedAt) this.bytesToBootloader++
    if (!this.uart.rxEnable) return
    if (this.uart.baudRate !== 1_000_000) throw new Error('The UART is not at 1 Mbaud')
    if (this.held.push(byte) > 2) throw new Error('The UART was overrun')
    if (this.held.length === 1) this.uart.writeByte(byte, true)
  }

  private onControl(value: number, before: number) {
    const { data } = this.cpu
    const rising = value & ~before & data[DDRC]
    if (rising & RESET) this.display.reset(this.sketchTime)
    const isSelected = !(value & SELECT) || !(data[DDRC] & SELECT)
    if (!(rising & WRITE) || !isSelected) return
    if ((data[DDRC] & 31) !== 31 || (data[DDRB] & 3) !== 3 || (data[DDRD] & 0xfc) !== 0xfc) {
      throw new Error('The display was written to while some of its pins were floating')
    }
    if (!(value & READ) || !(value & RESET)) throw new Error('Written to while reading or in reset')
    if ((value ^ before) & (DATA | SELECT)) throw new Error('Control lines changed with the strobe')
    const byte = (data[PORTD] & 0xfc) | (data[PORTB] & 3)
    this.display.write((value & DATA) !== 0, byte, this.sketchTime)
  }

  /** The plates hang on pin 8 (XP), A2 (XM), A3 (YP) and pin 9 (YM). */
  private plateReading(channel: number) {
    const { data } = this.cpu
    const level = (ddr: number, bit: number) =>
      (data[ddr] >> bit) & 1 ? (data[ddr + 1] >> bit) & 1 : '-'
    const drive = [level(DDRB, 0), level(DDRC, 2), level(DDRC, 3), level(DDRB, 1)].join('')
    const { finger } = this
    if (drive === '0--1' && channel === 2) return finger ? 300 : 0
    if (drive === '0--1' && channel === 3) return finger ? 700 : 1023
    if (drive === '10--' && channel === 3) {
      return finger ? 1023 - Math.round(128 + ((finger.y + 0.5) / 320) * (905 - 128)) : 512
    }
    if (drive === '--10' && channel === 2) {
      return finger ? 1023 - Math.round(97 + ((finger.x + 0.5) / 480) * (949 - 97)) : 512
    }
    throw new Error(`A${channel} was read with the plates driven as ${drive}`)
  }
}
