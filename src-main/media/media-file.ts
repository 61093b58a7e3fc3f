import { statSync } from 'node:fs'
import { isAbsolute } from 'node:path'
import { UserError } from '@shared/user-error'
import { explained } from '../system/file-errors'

/** Changes whenever the file does. A device or a pipe, which could block for ever, is refused. */
export function mediaStamp(path: string): string {
  if (!isAbsolute(path)) {
    throw new UserError(
      `Cannot find ${path}: open the show from its folder, or choose the file again`,
    )
  }
  try {
    const stats = statSync(path)
    if (!stats.isFile()) throw new UserError(`Cannot open ${path}: it is not a file`)
    // The kernel's own files, some of which block too, pass for empty ones.
    if (stats.size === 0) throw new UserError(`Cannot open ${path}: it is empty`)
    return `${stats.mtimeMs}:${stats.size}`
  } catch (error) {
    throw explained('open', path, error)
  }
}
