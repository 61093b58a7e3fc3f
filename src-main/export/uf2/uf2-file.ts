import type { Target } from './targets'

export const SECTOR_BYTES = 4096
export const BLOCK_BYTES = 512
const PAYLOAD_BYTES = 256
const HEAD_BYTES = 32
const MAGIC = { first: 0x0a324655, second: 0x9e5d5157, last: 0x0ab16f30 }
const HAS_FAMILY_ID = 0x2000

/**
 * Wraps what is to lie in flash from the target's first address. One unbroken run from a sector's
 * start is what the RP2040 needs: its bootloader tracks erasing by block number (erratum E14).
 */
export function writeUf2(target: Target, flash: Uint8Array): Uint8Array {
  checkSafe(target, flash)
  const blockCount = Math.ceil(flash.length / PAYLOAD_BYTES)
  const file = new Uint8Array(blockCount * BLOCK_BYTES)
  const view = new DataView(file.buffer)
  for (let block = 0; block < blockCount; block++) {
    const at = block * BLOCK_BYTES
    const offset = block * PAYLOAD_BYTES
    const header = [
      MAGIC.first,
      MAGIC.second,
      HAS_FAMILY_ID,
      target.flashStart + offset,
      PAYLOAD_BYTES,
      block,
      blockCount,
      target.familyId,
    ]
    header.forEach((word, index) => view.setUint32(at + index * 4, word, true))
    file.set(flash.subarray(offset, offset + PAYLOAD_BYTES), at + HEAD_BYTES)
    view.setUint32(at + BLOCK_BYTES - 4, MAGIC.last, true)
  }
  return file
}

function checkSafe({ flashStart, flashEnd, forbiddenWord }: Target, flash: Uint8Array): void {
  if (flashStart + flash.length > flashEnd) {
    throw new RangeError(`The image runs past 0x${flashEnd.toString(16)}, where its flash ends`)
  }
  if (!forbiddenWord) return
  const view = new DataView(flash.buffer, flash.byteOffset, flash.length)
  if (view.getUint32(forbiddenWord.address - flashStart, true) === forbiddenWord.value) {
    throw new RangeError('The image holds a word that would send every reset to the bootloader')
  }
}

interface Block {
  readonly address: number
  readonly payload: Buffer
  /** How many blocks it says that its file has. */
  readonly blockCount: number
}

/** The blocks of a UF2, of any family. As in a bootloader, whatever is not a block is passed over. */
export function readBlocks(uf2: Uint8Array): Block[] {
  const file = Buffer.from(uf2.buffer, uf2.byteOffset, uf2.length)
  const blocks: Block[] = []
  for (let at = 0; at + BLOCK_BYTES <= file.length; at += BLOCK_BYTES) {
    const word = (offset: number): number => file.readUInt32LE(at + offset)
    if (word(0) !== MAGIC.first || word(4) !== MAGIC.second) continue
    if (word(BLOCK_BYTES - 4) !== MAGIC.last || word(16) > BLOCK_BYTES - HEAD_BYTES - 4) continue
    const start = at + HEAD_BYTES
    const payload = file.subarray(start, start + word(16))
    blocks.push({ address: word(12), payload, blockCount: word(24) })
  }
  return blocks
}
