import type { RP2040 } from 'rp2040js'
import { refuse } from './machine'

const [CTRLR0, CTRLR1, ENABLE, DIVIDER, STATUS, DATA] = [0x00, 0x04, 0x08, 0x14, 0x28, 0x60]
const SPI_CTRLR0 = 0xf4
export const FLASH_UNIQUE_ID = 'E66038B7134F2A29'

/** The flash chip's serial port: set up for mapped reads, or used for a command. */
export class FlashPort {
  /** 0 while the flash is not mapped. */
  divider = 0
  private readonly registers = new Map<number, number>()
  private sent: number[] = []
  private readonly received: number[] = []

  constructor(chip: RP2040, flashBytes: number) {
    const { registers, received } = this
    const answers: Record<number, number[]> = {
      0x4b: [0, 0, 0, 0, 0, ...Buffer.from(FLASH_UNIQUE_ID, 'hex')],
      0x9f: [0, 0xef, 0x40, Math.log2(flashBytes)],
    }
    const port = chip.peripherals[0x18000]
    port.readUint32 = (offset) => {
      if (offset === STATUS) return received.length > 0 ? 0b1110 : 0b0110
      // Once the port runs dry it lets go of the chip, which ends the command.
      this.sent = []
      return received.shift() ?? refuse('reading from an empty SSI')
    }
    port.writeUint32 = (offset, value) => {
      if (offset === DATA) {
        if (registers.get(ENABLE) !== 1 || registers.get(CTRLR0) !== 0x70000)
          refuse('a flash command')
        this.sent.push(value)
        received.push(answers[this.sent[0]]?.[this.sent.length - 1] ?? refuse('that flash command'))
        return
      }
      if (offset !== ENABLE && registers.get(ENABLE) !== 0) refuse('setting up an enabled SSI')
      registers.set(offset, value)
      const settings = [CTRLR0, CTRLR1, SPI_CTRLR0, ENABLE].map((each) => registers.get(each))
      const reads = String(settings) === String([0x1f0300, 0, 0x3000218, 1])
      this.divider = reads ? (registers.get(DIVIDER) ?? 0) : 0
    }
  }
}
