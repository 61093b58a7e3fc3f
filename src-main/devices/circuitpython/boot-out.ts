import { readFile } from 'node:fs/promises'
import { join } from 'node:path'

/** The first with `usb_cdc.enable`, which gives the board its second port. */
const OLDEST_MAJOR = 7

/** What a CircuitPython drive says of itself in `boot_out.txt`. */
export interface BootOut {
  readonly path: string
  readonly version: string
  readonly name: string
  readonly chip: string
  /** These two are empty if they are not stated. */
  readonly boardId: string
  readonly uid: string
}

export function parseBootOut(path: string, text: string): BootOut | undefined {
  const banner = /^Adafruit CircuitPython (\S+) on [^;]*; (.+) with (.+)$/m.exec(text)
  if (!banner) return undefined
  const [, version, name, chip] = banner
  const valueOf = (key: string): string => new RegExp(`^${key}: *(\\S+)`, 'm').exec(text)?.[1] ?? ''
  return { path, version, name, chip, boardId: valueOf('Board ID'), uid: valueOf('UID') }
}

/** Nothing if no CircuitPython drive is at this path. Its label can be changed, so is not asked. */
export function readBootOut(path: string): Promise<BootOut | undefined> {
  return readFile(join(path, 'boot_out.txt'), 'utf8').then(
    (text) => parseBootOut(path, text),
    () => undefined,
  )
}

export function tooOld({ name, version }: BootOut): string | null {
  if (!(parseInt(version) < OLDEST_MAJOR)) return null
  return `${name} has CircuitPython ${version}, which has no USB data port. Update it to ${OLDEST_MAJOR} or later from circuitpython.org.`
}
