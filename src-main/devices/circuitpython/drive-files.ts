import { open, readdir, statfs } from 'node:fs/promises'
import { setTimeout } from 'node:timers/promises'
import { UserError } from '@shared/user-error'

/** CircuitPython writes its cache to flash on a timer of one second. */
const CACHE_MS = 2000
/** For new folders, and for their lists of long names. */
const SPARE_BLOCKS = 6

export function namesIn(folder: string): Promise<string[]> {
  return readdir(folder).catch((error: NodeJS.ErrnoException) => {
    if (error.code === 'ENOENT') return []
    throw error
  })
}

export async function checkRoom(drive: string, files: readonly Buffer[]): Promise<void> {
  const { bsize, bavail } = await statfs(drive)
  const blocks = files.reduce((sum, { length }) => sum + Math.ceil(length / bsize), SPARE_BLOCKS)
  if (blocks <= bavail) return
  const missing = Math.ceil(((blocks - bavail) * bsize) / 1000)
  throw new UserError(
    `${drive} is too full for the receiver. Free ${missing} kB on it, and empty the bin.`,
  )
}

export async function writeThrough(path: string, bytes: Buffer): Promise<void> {
  const file = await open(path, 'w')
  try {
    await file.writeFile(bytes)
    await file.sync()
  } finally {
    await file.close()
  }
}

/** Settles when a reset or a pulled cable can no longer damage the drive. */
export async function flush(folders: readonly string[]): Promise<void> {
  // Windows cannot open a folder, and does not hold back writes to a removable drive.
  for (const folder of process.platform === 'win32' ? [] : folders) {
    const handle = await open(folder, 'r')
    await handle.sync().finally(() => handle.close())
  }
  await setTimeout(CACHE_MS)
}
