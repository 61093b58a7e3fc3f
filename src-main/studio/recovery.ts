import { randomUUID } from 'node:crypto'
import { mkdir, readdir, readFile, rename, rm } from 'node:fs/promises'
import { uptime } from 'node:os'
import { join } from 'node:path'
import { z } from 'zod'
import { withoutBulk } from '@shared/assets/usage'
import { formatShowQuickly, parseShow } from '@shared/show/file'
import type { Show } from '@shared/show/show'
import { explaining } from '../system/file-errors'
import { hasEnded } from '../system/processes'
import { writeWhole } from '../system/whole-file'
import { RecoveryBulk } from './recovery-bulk'

/** Edits that are in no file yet. */
export interface Unsaved {
  readonly show: Show
  readonly path: string | null
  /** Of the file at `path`, when the edits began. */
  readonly stamp: string | null
  /** What it goes by while it has no file. */
  readonly name?: string
  /** The song's path, if the show was read from a UF2. */
  readonly uf2Song?: string
}

const copySchema = z.object({
  /** The process at work on it, or `null` after a quit. */
  owner: z.number().nullable(),
  writtenAt: z.number(),
  path: z.string().nullable(),
  stamp: z.string().nullable(),
  name: z.string().optional(),
  uf2Song: z.string().optional(),
  text: z.string(),
  /** The file that holds its large assets. */
  bulk: z.string().optional(),
})
type Copy = z.output<typeof copySchema>

function isAbandoned({ owner, writtenAt }: Copy): boolean {
  // After a restart, the owner's process id may belong to any other program.
  if (owner === null || writtenAt < Date.now() - uptime() * 1000) return true
  return owner === process.pid || hasEnded(owner)
}

/** Keeps a copy of unsaved edits, one file for each running studio. */
export class Recovery {
  private readonly folder: string
  private readonly file: string
  private readonly bulk: RecoveryBulk

  constructor(stateFolder: string) {
    this.folder = join(stateFolder, 'recovery')
    this.file = join(this.folder, `${randomUUID()}.json`)
    this.bulk = new RecoveryBulk(this.folder)
  }

  /** `null` removes the copy. `release` leaves it for the next studio that starts. */
  write(unsaved: Unsaved | null, release: boolean): Promise<void> {
    return explaining('keep a recovery copy in', this.folder, async () => {
      if (!unsaved) return this.bulk.write(undefined, () => rm(this.file, { force: true }))
      const { show, path, stamp, name, uf2Song } = unsaved
      const owner = release ? null : process.pid
      const copy: Copy = {
        owner,
        writtenAt: Date.now(),
        path,
        stamp,
        name,
        uf2Song,
        text: formatShowQuickly(withoutBulk(show)),
      }
      await mkdir(this.folder, { recursive: true, mode: 0o700 })
      await this.bulk.write(show, (bulk) =>
        writeWhole(this.file, JSON.stringify({ ...copy, bulk })),
      )
    })
  }

  /** Takes over the newest abandoned copy: of the show at `path`, or with no path of any show. */
  async claim(path?: string): Promise<Unsaved | undefined> {
    const candidates = (await this.othersCopies())
      .filter(({ copy }) => isAbandoned(copy) && (path === undefined || copy.path === path))
      .sort((a, b) => b.copy.writtenAt - a.copy.writtenAt)
    for (const { file, copy } of candidates) {
      try {
        const show = parseShow(await this.bulk.restore(copy.text, copy.bulk), file)
        await rename(file, this.file)
        this.bulk.adopt(copy.bulk)
        return { show, path: copy.path, stamp: copy.stamp, name: copy.name, uf2Song: copy.uf2Song }
      } catch {
        // A newer Emberloom wrote it, or another studio took it first. Either way it stays whole.
      }
    }
    return undefined
  }

  /** The shows, as text, that other studios have not saved. */
  async othersShows(): Promise<string[]> {
    return (await this.othersCopies()).map(({ copy }) => copy.text)
  }

  private async othersCopies(): Promise<{ file: string; copy: Copy }[]> {
    const names = await readdir(this.folder).catch(() => [])
    const files = names.map((name) => join(this.folder, name))
    const reads = files
      .filter((file) => file.endsWith('.json') && file !== this.file)
      .map(async (file) => {
        return { file, copy: copySchema.parse(JSON.parse(await readFile(file, 'utf8'))) }
      })
    const results = await Promise.allSettled(reads)
    return results.flatMap((result) => (result.status === 'fulfilled' ? [result.value] : []))
  }
}
