import { join } from 'node:path'
import { readBytes } from '../system/read-file'

/** What a bootloader's drive says of itself in `INFO_UF2.TXT`. */
export interface DriveInfo {
  readonly path: string
  readonly model: string
  readonly boardId: string
  /** Such as `0.6.2`; empty if it is not stated. */
  readonly bootloaderVersion: string
  /** Such as `S140 6.1.1` or `not found`; empty if it is not stated. */
  readonly softDevice: string
}

/** Read by key, because order and wording differ between bootloaders. */
export function parseDriveInfo(path: string, text: string): DriveInfo {
  const valueOf = (key: string): string =>
    new RegExp(`^[ \\t]*${key}[ \\t]*:(.*)$`, 'im').exec(text)?.[1].trim() ?? ''
  return {
    path,
    model: valueOf('Model') || 'UF2 drive',
    boardId: valueOf('Board-ID'),
    bootloaderVersion: /Bootloader\s+v?(\d+(?:\.\d+)*)/i.exec(text)?.[1] ?? '',
    softDevice: valueOf('SoftDevice')
      .replace(/\s+/g, ' ')
      .replace(/ version /i, ' '),
  }
}

/** Nothing if no UF2 drive is at this path. */
export function readDriveInfo(path: string): Promise<DriveInfo | undefined> {
  return readBytes(join(path, 'INFO_UF2.TXT')).then(
    (bytes) => parseDriveInfo(path, new TextDecoder().decode(bytes)),
    () => undefined,
  )
}
