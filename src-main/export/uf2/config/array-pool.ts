import { createHash } from 'node:crypto'

export type KernelArray = Int8Array | Uint8Array | Int16Array | Uint16Array | Int32Array

export function bytesOf({ buffer, byteOffset, byteLength }: KernelArray): Buffer {
  return Buffer.from(buffer, byteOffset, byteLength)
}

/** Lays out arrays as kernels read them: a length word, then the items. Equal ones are shared. */
export class ArrayPool {
  readonly chunks: Uint8Array[] = []
  private readonly offsets = new Map<string, number>()

  /** `end` is the offset at which the pool starts. */
  constructor(private end: number) {}

  /** The offset of its first item. Give `length` for an array of records. */
  add(array: KernelArray, length = array.length): number {
    const items = bytesOf(array)
    const key = `${length}:${createHash('sha256').update(items).digest('base64')}`
    const known = this.offsets.get(key)
    if (known !== undefined) return known

    const chunk = Buffer.alloc(4 + Math.ceil(items.length / 4) * 4)
    chunk.writeUInt32LE(length)
    chunk.set(items, 4)
    const offset = this.end + 4
    this.chunks.push(chunk)
    this.offsets.set(key, offset)
    this.end += chunk.length
    return offset
  }

  /** Records of equally many words. */
  addRecords(records: readonly (readonly number[])[]): number {
    return this.add(Int32Array.from(records.flat()), records.length)
  }
}
