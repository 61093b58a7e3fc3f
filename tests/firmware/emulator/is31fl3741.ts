import { EYELIGHTS_REGISTERS } from '@shared/layout/eyelights'
import { hex, refuse, type Frame } from './machine'

const PAGE_SIZES = [180, 171, 180, 171, 0x40]
const [IDENTITY, PAGE, LOCK, RESET] = [0xfc, 0xfd, 0xfe, 0x3f]

/** The glasses' LED driver. It starts lit, as an earlier program may leave it. */
export class Is31fl3741 {
  /** Each whole set of PWM values that it has shown, in wire order. */
  readonly frames: Frame[] = []
  private readonly pages = PAGE_SIZES.map((size) => new Uint8Array(size).fill(0x7f))
  private page = 0
  private isUnlocked = false
  private pointer = 0
  private firstHalfAt?: number

  get globalCurrent(): number {
    return this.pages[4][1]
  }

  get isDark(): boolean {
    return !this.isEnabled || this.pwm.every((value) => value === 0)
  }

  losePower(): void {
    for (const page of this.pages) page.fill(0)
    this.page = 0
    this.isUnlocked = false
    this.firstHalfAt = undefined
  }

  read(): number {
    return this.pointer === IDENTITY ? 0x60 : this.pages[this.page][this.pointer++]
  }

  write(message: Uint8Array, micros: number): void {
    const register = (this.pointer = message[0])
    const data = message.subarray(1)
    if (data.length === 0) return
    if (register === LOCK) {
      this.isUnlocked = data[0] === 0xc5
    } else if (register === PAGE) {
      if (!this.isUnlocked || data[0] > 4) refuse(`selecting page ${data[0]} needs an unlock`)
      this.page = data[0]
      this.isUnlocked = false
    } else if (this.page === 4 && register === RESET) {
      if (data[0] === 0xae) this.losePower()
    } else {
      const page = this.pages[this.page]
      if (register + data.length > page.length) refuse(`a write from ${hex(register)} overruns`)
      page.set(data, register)
      if (data.length === page.length) this.noteWholePage(micros)
    }
  }

  private get isEnabled(): boolean {
    return (this.pages[4][0] & 1) === 1
  }

  private get pwm(): number[] {
    return [...this.pages[0], ...this.pages[1]]
  }

  private noteWholePage(micros: number): void {
    if (this.page === 1 && this.firstHalfAt !== undefined && this.isEnabled) {
      const { pwm } = this
      const scaling = [...this.pages[2], ...this.pages[3]]
      const bytes = Uint8Array.from(EYELIGHTS_REGISTERS, (at) => (pwm[at] * scaling[at]) / 255)
      this.frames.push({ atMicros: this.firstHalfAt, bytes })
    }
    this.firstHalfAt = this.page === 0 ? micros : undefined
  }
}
