import type { Driver } from '../driver'
import { adalight, decodeAdalight, encodeAdalight } from './adalight'
import { endingDark } from './stream'

/** Stands in for an Adalight board, so that streaming can be tried with no hardware. */
export const virtual: Driver = {
  maxLeds: adalight.maxLeds,

  async open() {
    let decoded: Uint8Array | undefined
    return {
      name: 'Virtual device',
      get decoded() {
        return decoded
      },
      ...endingDark(async ({ rgb }) => void (decoded = decodeAdalight(encodeAdalight(rgb)))),
    }
  },
}
