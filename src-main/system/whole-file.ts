import { chmod, realpath, rename, rm, stat, writeFile } from 'node:fs/promises'
import { dirname, resolve } from 'node:path'
import { partialPathIn } from './partial-files'
import { Queue } from './queue'

/** Has `fill` write a file beside `path`, and then puts that in its place. */
export async function replaceFile<Value>(
  path: string,
  fill: (partialPath: string) => Promise<Value>,
): Promise<Value> {
  // Through a link, the file that it points to is the one to replace.
  const finalPath = await realpath(path).catch(() => resolve(path))
  const partialPath = await partialPathIn(dirname(finalPath))
  try {
    const result = await fill(partialPath)
    // There may be no old file, and some drives have no permissions.
    await stat(finalPath)
      .then(({ mode }) => chmod(partialPath, mode))
      .catch(() => undefined)
    await rename(partialPath, finalPath)
    return result
  } catch (error) {
    await rm(partialPath, { force: true }).catch(() => undefined)
    throw error
  }
}

const writes = new Map<string, Queue>()

/** The old file stays whole until the new one is on the disk. Writes to one path keep their order. */
export function writeWhole(path: string, data: string | Uint8Array): Promise<void> {
  const queue = writes.get(path) ?? new Queue()
  writes.set(path, queue)
  return queue.run(() =>
    replaceFile(path, (partialPath) => writeFile(partialPath, data, { flag: 'wx', flush: true })),
  )
}
