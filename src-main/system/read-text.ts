import { readFile, stat } from 'node:fs/promises'
import { LIMITS } from '@shared/show/limits'
import { UserError } from '@shared/user-error'
import { explaining } from './file-errors'

/** A user's UTF-8 file, without its byte order mark. */
export function readText(path: string): Promise<string> {
  return explaining('open', path, async () => {
    const stats = await stat(path)
    if (!stats.isFile()) throw new UserError(`Cannot open ${path}: it is not a file`)
    if (stats.size > LIMITS.fileBytes) {
      throw new UserError(`Cannot open ${path}: it is over ${LIMITS.fileBytes / 1e6} MB`)
    }
    const bytes = await readFile(path)
    try {
      return new TextDecoder('utf-8', { fatal: true }).decode(bytes)
    } catch {
      throw new UserError(`Cannot open ${path}: it is not UTF-8 text`)
    }
  })
}
