import { randomUUID } from 'node:crypto'
import { readFile, rm } from 'node:fs/promises'
import { basename, join } from 'node:path'
import { isLarge, usedAssets } from '@shared/assets/usage'
import type { Show } from '@shared/show/show'
import { writeWhole } from '../system/whole-file'

/** A recovery copy's large assets. They have a file of their own, which most edits leave alone. */
export class RecoveryBulk {
  private name: string | undefined
  private written: readonly unknown[] = []

  constructor(private readonly folder: string) {}

  /** `writeCopy` is given the file's name. The file before goes only once the copy names it no more. */
  async write(show: Show | undefined, writeCopy: (name?: string) => Promise<void>): Promise<void> {
    const large = Object.entries(show ? usedAssets(show) : {}).filter(([, asset]) => isLarge(asset))
    const parts = large.flat()
    const isSame =
      parts.length === this.written.length && parts.every((part, at) => part === this.written[at])
    if (isSame && parts.length > 0) return writeCopy(this.name)

    const name = large.length > 0 ? `${randomUUID()}.assets` : undefined
    if (name) await writeWhole(join(this.folder, name), JSON.stringify(Object.fromEntries(large)))
    await writeCopy(name)
    if (this.name) await rm(join(this.folder, this.name), { force: true })
    this.name = name
    this.written = parts
  }

  /** A copy's text with its large assets put back. */
  async restore(text: string, name: string | undefined): Promise<string> {
    if (name === undefined) return text
    const json = JSON.parse(text)
    Object.assign(
      json.assets,
      JSON.parse(await readFile(join(this.folder, basename(name)), 'utf8')),
    )
    return JSON.stringify(json)
  }

  /** For the file of a copy that this studio has taken over. */
  adopt(name: string | undefined): void {
    this.name = name && basename(name)
    this.written = []
  }
}
