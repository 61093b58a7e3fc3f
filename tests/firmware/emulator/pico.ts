import { GPIOPinState, type RPPIO } from 'rp2040js'
import { flashPico } from './bootloaders'
import { hex, Machine, refuse, type Frame } from './machine'
import { Ws2812Strip } from './ws2812-strip'

const FLASH = 0x10000000
const BOOT2_IN_RAM = 0x20041f00
const [SSI, RESETS, TIMER, WATCHDOG] = [0x18000, 0x4000c, 0x40054, 0x40058]
/** The bit in RESETS of each block that starts out held in reset. */
const RESET_BITS = { 0x50000: 2, 0x40014: 5, 0x4001c: 8, 0x50200: 10, 0x40028: 12, [TIMER]: 21 }
const CACHE_LINES = 2048
/** Eight bytes by the 03h command: two reads of 64 flash clocks. */
const FLASH_CLOCKS_PER_LINE = 128

/** A Raspberry Pi Pico with a WS2812 strip: rp2040js, with the rules and the timing it leaves out. */
export class Pico extends Machine {
  readonly strip = new Ws2812Strip()
  private readonly cachedLines = new Int32Array(CACHE_LINES)
  private flashDivider = 0

  constructor(uf2: Uint8Array, pin: number) {
    super()
    const { chip } = this
    const flash = flashPico(uf2)
    chip.flash.set(flash)
    chip.sram.fill(0xa5).set(flash.subarray(0, 256), BOOT2_IN_RAM - 0x20000000)
    chip.core.PC = BOOT2_IN_RAM
    chip.clkSys = chip.roscFreq
    this.guardBlocks()
    this.guardMemory()
    this.pacePio(chip.pio[0])

    chip.gpio.forEach((gpio, number) =>
      gpio.addListener((state) => {
        const isHigh = state === GPIOPinState.High
        if (number === pin) this.strip.setLevel(isHigh, this.clock.nanos)
        else if (number === 25) this.setStatusLight(isHigh)
        else if (isHigh) refuse(`pin ${number} is driven, but the strip is on pin ${pin}`)
      }),
    )
  }

  get frames(): Frame[] {
    return this.strip.framesAt(this.clock.nanos)
  }

  protected get cycleNanos(): number {
    return 1e9 / this.chip.clkSys
  }

  protected get hasWakeUp(): boolean {
    return (this.chip.core.pendingInterrupts & this.chip.core.enabledInterrupts) !== 0
  }

  /** Calls `check` before each access to a block. `value` is undefined for a read. */
  private watch(block: number, check: (offset: number, value?: number) => void): void {
    const peripheral = this.chip.peripherals[block]
    const read = peripheral.readUint32.bind(peripheral)
    const write = peripheral.writeUint32.bind(peripheral)
    peripheral.readUint32 = (offset) => (check(offset), read(offset))
    peripheral.writeUint32 = (offset, value) => (check(offset, value), write(offset, value))
  }

  private guardBlocks(): void {
    const resets = this.chip.peripherals[RESETS]
    const qspi = (1 << 6) | (1 << 9)
    resets.writeUint32(0, 0x1ffffff & ~qspi)
    this.watch(RESETS, (offset, value = 0) => {
      if (offset === 0 && value & qspi) refuse('resetting the pins of the flash it runs from')
    })
    for (const [block, bit] of Object.entries(RESET_BITS)) {
      this.watch(Number(block), () => {
        if (resets.readUint32(0) & (1 << bit)) refuse(`${hex(+block << 12)} is held in reset`)
      })
    }

    let tick = 0
    this.watch(WATCHDOG, (offset, value) => {
      if (offset === 0x2c) tick = value ?? tick
    })
    this.watch(TIMER, () => {
      const isFromCrystal = (this.chip.clocks.readUint32(0x30) & 3) === 2
      if (tick !== (0x200 | 12) || !isFromCrystal) refuse('the timer has no microsecond tick')
    })

    const ssi = new Map<number, number>()
    this.chip.peripherals[SSI].writeUint32 = (offset, value) => {
      if (offset !== 0x08 && ssi.get(0x08) !== 0) refuse('setting up the SSI while it is enabled')
      ssi.set(offset, value)
      const reads = ssi.get(0x00) === 0x1f0300 && ssi.get(0x04) === 0 && ssi.get(0xf4) === 0x3000218
      this.flashDivider = reads && ssi.get(0x08) === 1 ? (ssi.get(0x14) ?? 0) : 0
    }
  }

  private guardMemory(): void {
    const { chip } = this
    for (const name of ['readUint8', 'readUint16', 'readUint32'] as const) {
      const read = chip[name].bind(chip)
      chip[name] = (address) => {
        if (address >>> 0 < FLASH) refuse('there is no boot ROM to call')
        if (address >>> 24 === FLASH >>> 24) this.fetchFromFlash(address)
        return read(address)
      }
    }
  }

  private fetchFromFlash(address: number): void {
    const line = address >>> 3
    if (this.cachedLines[line % CACHE_LINES] === line) return
    // The 03h command works up to 50 MHz.
    if (this.chip.clkSys / this.flashDivider > 50e6) refuse('flash is not mapped, or is too fast')
    this.cachedLines[line % CACHE_LINES] = line
    this.stallCycles += FLASH_CLOCKS_PER_LINE * this.flashDivider
  }

  /** rp2040js ignores dividers and delays, so each state machine is stepped when it falls due. */
  private pacePio(pio: RPPIO): void {
    const alarms = pio.machines.map((machine) => {
      const rest = (ticks: number) => {
        const divider = machine.clockDivInt + machine.clockDivFrac / 256
        alarm.schedule(ticks * divider * this.cycleNanos)
      }
      const alarm = this.clock.createAlarm(() => {
        if (!machine.enabled) return
        const before = machine.cycles
        machine.step()
        pio.checkChangedPins()
        if (!machine.waiting) rest(machine.cycles - before)
      })
      const writeFifo = machine.writeFIFO.bind(machine)
      machine.writeFIFO = (value) => {
        const wasWaiting = machine.waiting
        if (machine.txFIFO.full) refuse('a word is lost to a full FIFO')
        writeFifo(value)
        if (wasWaiting && !machine.waiting) rest(1 + machine.waitDelay)
      }
      return alarm
    })
    pio.run = () => alarms.forEach((alarm) => alarm.schedule(0))
  }
}
