import { readdir } from 'node:fs/promises'
import { userInfo } from 'node:os'
import { delimiter, join } from 'node:path'
import { setTimeout } from 'node:timers/promises'
import { readDriveInfo } from './drive-info'

/** A network drive that has gone away can take a minute to say so. */
const PATIENCE_MS = 1500

/** The folders under which a system mounts drives. Windows has letters instead. */
function mountFolders(platform: NodeJS.Platform, user: string): string[] {
  if (platform === 'win32') return []
  if (platform === 'darwin') return ['/Volumes']
  return ['/media', `/media/${user}`, `/run/media/${user}`, '/mnt']
}

async function childrenOf(folder: string): Promise<string[]> {
  const names = await readdir(folder).catch(() => [])
  return names.map((name) => join(folder, name))
}

/** `EMBERLOOM_DRIVES` lists folders to look in and under, in place of the system's. */
async function candidates(): Promise<string[]> {
  const chosen = process.env.EMBERLOOM_DRIVES?.split(delimiter).filter(Boolean)
  if (!chosen && process.platform === 'win32') {
    return [...'DEFGHIJKLMNOPQRSTUVWXYZ'].map((letter) => `${letter}:\\`)
  }
  const folders = chosen ?? mountFolders(process.platform, userInfo().username)
  return [...folders, ...(await Promise.all(folders.map(childrenOf))).flat()]
}

/** A search of the mounted drives for those of which `read` can make something. */
export function driveSearch<Info>(
  read: (path: string) => Promise<Info | undefined>,
): () => Promise<Info[]> {
  /** Looks that have not come back yet. Piling more on them would tie up every file thread. */
  const pending = new Map<string, Promise<Info | undefined>>()

  function look(path: string): Promise<Info | undefined> {
    const reading = pending.get(path) ?? read(path).finally(() => pending.delete(path))
    pending.set(path, reading)
    return Promise.race([reading, setTimeout(PATIENCE_MS, undefined, { ref: false })])
  }

  return async () => {
    const found = await Promise.all([...new Set(await candidates())].map(look))
    return found.filter((drive) => drive !== undefined)
  }
}

export const findDrives = driveSearch(readDriveInfo)
