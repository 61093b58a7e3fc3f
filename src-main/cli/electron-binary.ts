import { spawnSync } from 'node:child_process'
import { existsSync, readFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { dirname, join } from 'node:path'

const DOWNLOAD_TIMEOUT_MS = 10 * 60_000

function electronPackage(): string | undefined {
  try {
    return dirname(createRequire(import.meta.url).resolve('electron/package.json'))
  } catch {
    return undefined
  }
}

export function hasDisplay(): boolean {
  if (process.platform === 'darwin' || process.platform === 'win32') return true
  return Boolean(process.env.DISPLAY || process.env.WAYLAND_DISPLAY)
}

/** Looks without loading the `electron` package, which would start a download. */
export function findElectronBinary(): string | undefined {
  const folder = electronPackage()
  if (!folder || !existsSync(join(folder, 'path.txt'))) return undefined
  const binary = join(folder, 'dist', readFileSync(join(folder, 'path.txt'), 'utf8'))
  return existsSync(binary) ? binary : undefined
}

/** Installing the package fetches no binary, so the first start does. */
export function downloadElectronBinary(): string | undefined {
  const folder = electronPackage()
  if (!folder) return undefined
  if (process.stderr.isTTY) process.stderr.write('Fetching Electron…\r')
  spawnSync(process.execPath, [join(folder, 'install.js')], {
    stdio: 'ignore',
    timeout: DOWNLOAD_TIMEOUT_MS,
  })
  return findElectronBinary()
}
