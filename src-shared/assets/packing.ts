import { base64 } from '@scure/base'
import { deflateSync, inflateSync } from 'fflate'

/** Bytes as an asset's `data`: deflated, then base64. */
export function pack(bytes: Uint8Array): string {
  return base64.encode(deflateSync(bytes))
}

/** Never gives more than `mostBytes`, whatever the data holds. Nothing if it is damaged. */
export function unpack(data: string, mostBytes: number): Uint8Array | undefined {
  try {
    return inflateSync(base64.decode(data), { out: new Uint8Array(mostBytes) })
  } catch {
    return undefined
  }
}
