import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'

export default function setup() {
  const folder = mkdtempSync(join(tmpdir(), 'emberloom-tests-'))
  process.env.EMBERLOOM_SCRATCH = folder
  // No test may find, let alone write to, a board that is really plugged in.
  process.env.EMBERLOOM_DRIVES = join(folder, 'no-drives')
  process.env.EMBERLOOM_GRAPHICS = join(folder, 'no-screens')
  return () => rmSync(folder, { recursive: true, force: true })
}
