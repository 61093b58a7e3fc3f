import { deflateRawSync, inflateRawSync } from 'node:zlib'
import crc32 from 'crc/calculators/crc32'
import { LIMITS } from '@shared/show/limits'

const MAGIC = 'EMBL'
const VERSION = 3
/** Version 1 held frames only. From 2 on, these offsets stay, so that any config reopens. */
const FIRST_WITH_TEXT = 2
const AT = { version: 4, headerLength: 6, bodyLength: 8, bodyCrc: 12, textLength: 16, hardware: 20 }

type ConfigText = { readonly text: string } | { readonly fault: 'damaged' | 'textless' }

function checksum(bytes: Uint8Array): number {
  return crc32(bytes) >>> 0
}

/** A whole config: the header, what the player reads, then the show's own text. */
export function sealConfig(hardware: Uint8Array, played: Uint8Array, text: string): Buffer {
  const deflated = deflateRawSync(text)
  const body = Buffer.concat([played, deflated])
  const header = Buffer.alloc(AT.hardware + hardware.length + 4)
  header.write(MAGIC)
  header.writeUInt16LE(VERSION, AT.version)
  header.writeUInt16LE(header.length, AT.headerLength)
  header.writeUInt32LE(body.length, AT.bodyLength)
  header.writeUInt32LE(checksum(body), AT.bodyCrc)
  header.writeUInt32LE(deflated.length, AT.textLength)
  header.set(hardware, AT.hardware)
  header.writeUInt32LE(checksum(header.subarray(0, -4)), header.length - 4)
  return Buffer.concat([header, body])
}

/** A player holds the magic word too, to check for it, but with no version after it. */
export function startsConfig(bytes: Buffer): boolean {
  if (bytes.length < AT.hardware || bytes.toString('latin1', 0, 4) !== MAGIC) return false
  const version = bytes.readUInt16LE(AT.version)
  return version >= 1 && version <= 255
}

/** For bytes that start a config. They may run on past its end. */
export function readConfigText(bytes: Buffer): ConfigText {
  if (bytes.readUInt16LE(AT.version) < FIRST_WITH_TEXT) return { fault: 'textless' }
  const header = bytes.subarray(0, bytes.readUInt16LE(AT.headerLength))
  const body = bytes.subarray(header.length, header.length + bytes.readUInt32LE(AT.bodyLength))
  const isWhole =
    header.length > AT.hardware &&
    checksum(header.subarray(0, -4)) === header.readUInt32LE(header.length - 4) &&
    checksum(body) === header.readUInt32LE(AT.bodyCrc)
  if (!isWhole) return { fault: 'damaged' }
  try {
    const deflated = body.subarray(body.length - header.readUInt32LE(AT.textLength))
    return { text: inflateRawSync(deflated, { maxOutputLength: LIMITS.fileBytes }).toString() }
  } catch {
    return { fault: 'damaged' }
  }
}
