import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { constants } from 'node:fs'
import { open, readFile } from 'node:fs/promises'
import { isatty } from 'node:tty'
import { UserError } from '@shared/user-error'
import { explaining } from '../../system/file-errors'

/**
 * Hides the cursor until its input ends, which the system sees to however the studio dies. It sits
 * out the signals that a terminal or a service manager sends to every process at once.
 */
const WATCHER = String.raw`trap '' HUP INT QUIT TERM; printf '\033[?25l'; read -r _; printf '\033[?25h'`

/** The console that is on the screen, which over SSH or in a service is not our own terminal. */
export async function activeConsole(): Promise<string | undefined> {
  const name = await readFile('/sys/class/tty/tty0/active', 'utf8').catch(() => undefined)
  return name && `/dev/${name.trim()}`
}

/** Returns what shows it again. */
export async function hideCursor(path: string): Promise<() => void> {
  const flags = constants.O_WRONLY | constants.O_NOCTTY | constants.O_NONBLOCK
  const terminal = await explaining('hide the cursor of', path, () => open(path, flags))
  try {
    if (!isatty(terminal.fd)) {
      throw new UserError(`Cannot hide the cursor of ${path}: it is not a terminal`)
    }
    const watcher = spawn('/bin/sh', ['-c', WATCHER], {
      stdio: ['pipe', terminal.fd, 'ignore'],
      detached: true,
    })
    await once(watcher, 'spawn')
    watcher.unref()
    return () => void watcher.stdin?.destroy()
  } finally {
    await terminal.close()
  }
}
