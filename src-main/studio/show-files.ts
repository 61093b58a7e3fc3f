import { stat } from 'node:fs/promises'
import { extname } from 'node:path'
import writeFileAtomic from 'write-file-atomic'
import { formatShow, parseShow } from '@shared/show/file'
import type { Show } from '@shared/show/show'
import { showFromUf2 } from '../import/uf2'
import { explaining } from '../system/file-errors'
import { decodeText, readBytes } from '../system/read-file'

/** A file that holds a show but is not one to save over. */
export function isImported(fileName: string): boolean {
  return extname(fileName).toLowerCase() === '.uf2'
}

export function showFromBytes(bytes: Uint8Array, fileName: string): Show {
  if (isImported(fileName)) return showFromUf2(bytes, fileName)
  return parseShow(decodeText(bytes, fileName), fileName)
}

export async function readShow(path: string): Promise<Show> {
  return showFromBytes(await readBytes(path), path)
}

/** The old file stays whole until the new one is on the disk. */
export function writeShow(path: string, show: Show): Promise<void> {
  return explaining('save', path, () => writeFileAtomic(path, formatShow(show)))
}

/** Changes whenever the file does. `null` if there is no file. */
export function stampOf(path: string): Promise<string | null> {
  return stat(path).then(
    ({ mtimeMs, size }) => `${mtimeMs}:${size}`,
    () => null,
  )
}
