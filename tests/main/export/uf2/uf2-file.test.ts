import { targetOf } from '@main/export/uf2/targets'
import { writeUf2 } from '@main/export/uf2/uf2-file'
import { describe, expect, it } from 'vitest'
import { flashEyelights, flashPico } from '../../../firmware/emulator/bootloaders'
import { noise, paint, record } from '../../../firmware/recordings'

describe('writeUf2', () => {
  it('fills the glasses to their last byte, and no further', () => {
    const flash = flashEyelights(writeUf2(targetOf('eyelights'), new Uint8Array(802_816).fill(7)))
    expect([flash.indexOf(7), flash.lastIndexOf(7)]).toEqual([0x26000, 0xe9fff])
    expect(() => writeUf2(targetOf('eyelights'), new Uint8Array(802_817))).toThrow('0xea000')
  })

  it("stops at the end of the Pico's flash", () => {
    expect(() => writeUf2(targetOf('pico'), new Uint8Array(2 ** 21 + 1))).toThrow('0x10200000')
  })

  it('refuses the word that would keep the glasses in their bootloader', () => {
    const image = Buffer.alloc(1024)
    image.writeUInt32LE(0x87eeb07c, 0x200)
    expect(() => writeUf2(targetOf('eyelights'), image)).toThrow('bootloader')
  })

  it('reads back exactly from an RP2040, though the player ends in mid-sector', () => {
    const { uf2 } = record('pico', paint(noise, 40, 100, 10))
    const flash = flashPico(uf2)
    const file = Buffer.from(uf2)
    for (let at = 0; at < file.length; at += 512) {
      const offset = file.readUInt32LE(at + 12) - 0x10000000
      expect(file.subarray(at + 32, at + 288).equals(flash.subarray(offset, offset + 256))).toBe(
        true,
      )
    }
  })
})
