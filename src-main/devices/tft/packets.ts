import { crc16xmodem } from 'crc'

// The framing of docs/tft-protocol.md.

/** Leaves room for the checksum in the sketch's 250 bytes. */
export const LONGEST_BODY = 248
const REPLY_BYTES = 8

/** Adds a checksum, stuffs the zeros away (COBS), and puts a zero at each end. */
export function toPacket(body: readonly number[]): Buffer {
  const crc = crc16xmodem(Buffer.from(body))
  const packet = Buffer.from([0, 0, ...body, crc >> 8, crc & 255, 0])
  for (let zero = 1; zero < packet.length - 1;) {
    const next = packet.indexOf(0, zero + 1)
    packet[zero] = next - zero
    zero = next
  }
  return packet
}

function unstuff(stuffed: readonly number[]): Buffer | undefined {
  const bytes = Buffer.from(stuffed)
  let zero = 0
  for (; zero < bytes.length; zero += stuffed[zero]) bytes[zero] = 0
  const body = bytes.subarray(1)
  return zero === bytes.length && crc16xmodem(body) === 0 ? body : undefined
}

/** Takes bytes in any chunks, passes on each whole reply, and drops everything else. */
export function replyReader(onReply: (reply: Buffer) => void): (bytes: Uint8Array) => void {
  let gathered: number[] = []
  return (bytes) => {
    for (const byte of bytes) {
      if (byte !== 0) {
        if (gathered.length <= REPLY_BYTES) gathered.push(byte)
        continue
      }
      const reply = gathered.length === REPLY_BYTES ? unstuff(gathered) : undefined
      gathered = []
      if (reply) onReply(reply)
    }
  }
}
