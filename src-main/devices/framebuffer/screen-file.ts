import { open, stat, type FileHandle } from 'node:fs/promises'
import { UserError } from '@shared/user-error'
import { errorCode, explaining } from '../../system/file-errors'

const FRAMEBUFFER_MAJOR = 29

const CAUSES: Readonly<Record<string, string>> = {
  EACCES: 'permission is denied. Run `sudo usermod -aG video $USER`, then log out and in again',
  ENOENT: 'there is no such framebuffer. A Raspberry Pi has one only while a screen is plugged in',
}

export interface ScreenFile {
  readonly file: FileHandle
  /** Its folder in sysfs; a plain file has none. */
  readonly folder: string | undefined
}

export function screenError(path: string, error: unknown): unknown {
  const cause = CAUSES[errorCode(error)]
  return cause ? new UserError(`Cannot open ${path}: ${cause}`) : error
}

/** Never creates a file, and opens no device but a framebuffer. */
export function openScreenFile(path: string, allowsPlainFile: boolean): Promise<ScreenFile> {
  const refuse = (error: unknown): never => {
    throw screenError(path, error)
  }
  return explaining('open', path, async () => {
    const stats = await stat(path).catch(refuse)
    if (stats.isFile() && allowsPlainFile)
      return { file: await open(path, 'r+'), folder: undefined }
    const isFramebuffer =
      process.platform === 'linux' &&
      stats.isCharacterDevice() &&
      stats.rdev >> 8 === FRAMEBUFFER_MAJOR
    if (!isFramebuffer) {
      const advice = stats.isFile() ? '. To overwrite this file with pixels, add ?size=WxH' : ''
      throw new UserError(`Cannot open ${path}: it is not a framebuffer${advice}`)
    }
    const folder = `/sys/class/graphics/fb${stats.rdev & 255}`
    return { file: await open(path, 'r+').catch(refuse), folder }
  })
}
