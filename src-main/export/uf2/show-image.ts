import crc32 from 'crc/calculators/crc32'
import type { Target } from './targets'

const MAGIC = 'EMBL'
const VERSION = 1
const HEADER_BYTES = 28
const TABLE_BYTES = 16

export interface ShowSettings {
  readonly fps: number
  readonly ledCount: number
  readonly width: number
  readonly pin: number
}

export interface Stream {
  readonly frameCount: number
  readonly bytes: Uint8Array
}

/** What a show takes besides its two streams. */
export function overheadBytes(target: Target): number {
  return HEADER_BYTES + TABLE_BYTES + target.channelMap.length * 2
}

/** The show as resources/firmware/core/show.h reads it: `intro` plays once, then `loop` for ever. */
export function writeShowImage(
  target: Target,
  settings: ShowSettings,
  intro: Stream,
  loop: Stream,
): Uint8Array {
  const table = Buffer.alloc(overheadBytes(target) - HEADER_BYTES)
  const counts = [intro.frameCount, intro.bytes.length, loop.frameCount, loop.bytes.length]
  counts.forEach((count, index) => table.writeUInt32LE(count, index * 4))
  target.channelMap.forEach((pwm, index) => table.writeUInt16LE(pwm, TABLE_BYTES + index * 2))
  const body = Buffer.concat([table, intro.bytes, loop.bytes])

  const header = Buffer.alloc(HEADER_BYTES)
  header.write(MAGIC, 0)
  header.writeUInt16LE(VERSION, 4)
  header.writeUInt16LE(settings.fps, 6)
  header.writeUInt32LE(body.length, 8)
  header.writeUInt32LE(crc32(body) >>> 0, 12)
  header.writeUInt16LE(settings.ledCount, 16)
  header.writeUInt16LE(settings.width, 18)
  header.writeUInt16LE(target.channelMap.length, 20)
  header.writeUInt8(settings.pin, 22)
  header.writeUInt8(target.globalCurrent, 23)
  header.writeUInt32LE(crc32(header.subarray(0, 24)) >>> 0, 24)
  return Buffer.concat([header, body])
}
