import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { createInterface } from 'node:readline'
import { chromium } from 'playwright-core'
import { CLI, scratchFolder } from '../support/cli'
import { findChromium } from '../setup/programs.js'

/** Runs the built `emberloom serve` with a state folder of its own, in a scratch folder. */
export async function startServer(args: string[] = [], folder = scratchFolder()) {
  const child = spawn(process.execPath, [CLI, 'serve', ...args], {
    cwd: folder,
    env: { ...process.env, EMBERLOOM_HOME: `${folder}/.state` },
    stdio: ['ignore', 'pipe', 'inherit'],
  })
  const exited = once(child, 'exit')
  const [line] = await Promise.race([once(createInterface(child.stdout), 'line'), exited])
  const address = /http:\S+/.exec(String(line))?.[0]
  if (!address) throw new Error(`The server did not start: ${line}`)
  return {
    address,
    folder,
    async stop(signal: NodeJS.Signals = 'SIGTERM') {
      child.kill(signal)
      await exited
    },
  }
}

export function launchBrowser() {
  return chromium.launch({ executablePath: findChromium(), args: ['--disable-quic'] })
}

/** Collects uncaught errors and what the console calls errors, content policy reports among them. */
export function watchErrors(page) {
  const errors: string[] = []
  page.on('pageerror', (error) => errors.push(error.message))
  page.on('console', (message) => message.type() === 'error' && errors.push(message.text()))
  return errors
}
