import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { resolve } from 'node:path'
import { readShow } from '../studio/show-files'
import { packagePath } from '../system/paths'
import { stopSignal } from '../system/stop-signal'
import { downloadElectronBinary, findElectronBinary, hasDisplay } from './electron-binary'
import { serveCommand } from './serve-command'

/** An exit this soon is a failure to start, such as a missing library or a refused sandbox. */
const START_UP_MS = 5000

/** Runs the app to its end. Returns why it could not, if it could not. */
async function runElectron(show: string | undefined): Promise<string | undefined> {
  if (!hasDisplay()) return 'There is no display'
  const binary = findElectronBinary() ?? downloadElectronBinary()
  if (!binary) return "Electron's binary is not available"

  const stop = stopSignal()
  const started = performance.now()
  const app = spawn(binary, [packagePath('.'), ...(show === undefined ? [] : [resolve(show)])], {
    stdio: 'inherit',
    // Editors built on Electron set this in their terminals, and it would give us plain Node.
    env: { ...process.env, ELECTRON_RUN_AS_NODE: undefined },
  })
  stop.addEventListener('abort', () => app.kill())
  const [code] = await once(app, 'exit').catch(() => [1])
  if (code === 0 || stop.aborted) return undefined
  if (performance.now() - started < START_UP_MS) return 'Electron could not start'
  process.exitCode = 1
  return undefined
}

export async function studioCommand(show: string | undefined): Promise<void> {
  if (show !== undefined) await readShow(show)
  const obstacle = await runElectron(show)
  if (obstacle === undefined) return
  console.log(`${obstacle}, so the studio runs in your browser instead.`)
  await serveCommand(show, {})
}
