import { stat } from 'node:fs/promises'
import writeFileAtomic from 'write-file-atomic'
import { formatShow, parseShow } from '@shared/show/file'
import type { Show } from '@shared/show/show'
import { explaining } from '../system/file-errors'
import { readText } from '../system/read-text'

export async function readShow(path: string): Promise<Show> {
  return parseShow(await readText(path), path)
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
