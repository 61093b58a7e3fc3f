import { describe, expect, it } from 'vitest'
import { noise, paint, record } from '../recordings'
import { flashEyelights, flashPico } from './bootloaders'

const frames = paint(noise, 30, 116, 18)
const glasses = record('eyelights', frames).uf2
const pico = record('pico', frames).uf2

function withWord(uf2: Uint8Array, offset: number, value: number) {
  const copy = Buffer.from(uf2)
  copy.writeUInt32LE(value, offset)
  return copy
}

describe('the emulated bootloaders', () => {
  it("never finish with another board's file, or half of their own", () => {
    expect(() => flashPico(glasses)).toThrow('never finishes')
    expect(() => flashEyelights(pico)).toThrow('never finishes')
    expect(() => flashPico(pico.subarray(0, 5120))).toThrow('never finishes')
  })

  it('object to a block outside the application', () => {
    expect(() => flashEyelights(withWord(glasses, 12, 0x25f00))).toThrow('SoftDevice')
    expect(() => flashEyelights(withWord(glasses, 12, 0xea000))).toThrow('dropped')
    expect(() => flashPico(withWord(pico, 12, 0x10200000))).toThrow('outside')
  })

  it('do not start a wrong boot2', () => {
    expect(() => flashPico(withWord(pico, 40, 0))).toThrow('boot2')
  })

  it('spoil the flash of an RP2040 when a sector is left short', () => {
    const blockCount = pico.length / 512 - 1
    const gapped = Buffer.concat([pico.subarray(0, 31 * 512), pico.subarray(32 * 512)])
    for (let block = 0; block < blockCount; block++) {
      gapped.writeUInt32LE(block, block * 512 + 20)
      gapped.writeUInt32LE(blockCount, block * 512 + 24)
    }
    const showStart = (uf2: Uint8Array) => flashPico(uf2).subarray(0x2000, 0x2100)
    expect(showStart(gapped)).not.toEqual(showStart(pico))
  })
})
