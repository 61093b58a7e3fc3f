import { mkdir, readFile } from 'node:fs/promises'
import { dirname, join } from 'node:path'
import { preferencesSchema, type Preferences } from '@shared/ipc/preference-calls'
import { writeWhole } from '../system/whole-file'

/** How the window was arranged. It is a convenience, so failing to keep it stops nothing. */
export class KeptPreferences {
  values: Preferences = {}
  private readonly file: string

  constructor(stateFolder: string) {
    this.file = join(stateFolder, 'preferences.json')
  }

  async load(): Promise<void> {
    this.values = await readFile(this.file, 'utf8')
      .then((text) => preferencesSchema.parse(JSON.parse(text)))
      .catch(() => ({}))
  }

  async keep(values: Preferences): Promise<void> {
    this.values = values
    await mkdir(dirname(this.file), { recursive: true })
      .then(() => writeWhole(this.file, JSON.stringify(this.values)))
      .catch(() => undefined)
  }
}
