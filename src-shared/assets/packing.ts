import { base64 } from '@scure/base'
import { deflateSync, Inflate } from 'fflate'

/** Inflated at a time. So little cannot unpack to more than a few megabytes. */
const FEED_BYTES = 4096

/** Bytes as an asset's `data`: deflated, then base64. */
export function pack(bytes: Uint8Array): string {
  return base64.encode(deflateSync(bytes))
}

/** Nothing if it is damaged. It stops as soon as the data proves to hold over `mostBytes`. */
export function unpack(data: string, mostBytes: number): Uint8Array | undefined {
  try {
    const packed = base64.decode(data)
    const bytes = new Uint8Array(mostBytes)
    let length = 0
    const stream = new Inflate((piece) => {
      bytes.set(piece, length)
      length += piece.length
    })
    for (let at = 0; at < packed.length; at += FEED_BYTES) {
      stream.push(packed.subarray(at, at + FEED_BYTES), at + FEED_BYTES >= packed.length)
    }
    return bytes.subarray(0, length)
  } catch {
    return undefined
  }
}
