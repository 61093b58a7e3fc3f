import { mkdir, readFile } from 'node:fs/promises'
import { dirname, join } from 'node:path'
import { z } from 'zod'
import { messageOf } from '@shared/user-error'
import { Queue } from '../system/queue'
import { writeWhole } from '../system/whole-file'
import { boardSchema } from './board-identity'
import type { DeviceSet } from './device-set'

const memories = z.array(
  z.object({ target: z.string(), name: z.string(), board: boardSchema.optional() }),
)

/** Keeps the devices in the state folder: they belong to the computer, not to a show. */
export class RememberedDevices {
  private readonly file: string
  private readonly writes = new Queue()
  private saved = ''

  constructor(
    stateFolder: string,
    private readonly devices: DeviceSet,
  ) {
    this.file = join(stateFolder, 'devices.json')
  }

  async restore(): Promise<void> {
    const found = await readFile(this.file, 'utf8')
      .then((text) => memories.parse(JSON.parse(text)))
      .catch(() => [])
    for (const memory of found) {
      try {
        this.devices.restore(memory)
      } catch (error) {
        this.devices.emit('problem', messageOf(error))
      }
    }
    this.saved = JSON.stringify(this.devices.memories)
    this.devices.on('change', this.save)
  }

  /** Call it before closing the devices, which would otherwise be forgotten. */
  async stop(): Promise<void> {
    this.devices.off('change', this.save)
    await this.writes.run(async () => {})
  }

  private readonly save = (): void => {
    const text = JSON.stringify(this.devices.memories)
    if (text === this.saved) return
    this.saved = text
    this.writes
      .run(async () => {
        await mkdir(dirname(this.file), { recursive: true })
        await writeWhole(this.file, text)
      })
      .catch((error: unknown) => {
        this.devices.emit('problem', `Cannot remember the devices: ${messageOf(error)}`)
      })
  }
}
