import type { Picture } from '../driver'
import { countedHeader } from './adalight'
import { channelsOf, serialDriver } from './stream'

const MAX_LEDS = 4096
/** A last sum that would read as the start of the next frame is sent as 0xAA. */
const LETTER_A = 0x41

export function encodeAwa(picture: Picture): Buffer {
  const channels = channelsOf(picture)
  let [sum, sumOfSums, placedSum] = [0, 0, 0]
  channels.forEach((level, position) => {
    sum = (sum + level) % 255
    sumOfSums = (sumOfSums + sum) % 255
    placedSum = (placedSum + (level ^ (position & 255))) % 255
  })
  return Buffer.concat([
    countedHeader(picture.rgbw ? 'AWa' : 'Awa', picture.width),
    channels,
    Uint8Array.of(sum, sumOfSums, placedSum === LETTER_A ? 0xaa : placedSum),
  ])
}

export const awa = serialDriver(encodeAwa, MAX_LEDS)
