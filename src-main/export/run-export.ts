import { randomUUID } from 'node:crypto'
import { realpath, rename, rm } from 'node:fs/promises'
import { dirname, extname, join } from 'node:path'
import type { ExportReport, SendReport } from '@shared/ipc/state'
import { readDriveInfo } from '../drives/drive-info'
import { sendToBoard } from '../drives/send-to-board'
import { runAlone } from '../jobs/job-worker'
import type { Progress } from '../jobs/jobs'
import { explaining } from '../system/file-errors'
import { stateFolder } from '../system/state-folder'
import type { ExportRequest } from './formats'

/** Exports in a thread of its own. The file appears whole or not at all. */
export async function runExport(
  request: ExportRequest,
  signal: AbortSignal,
  progress: Progress,
): Promise<ExportReport | (ExportReport & SendReport)> {
  const { show, path } = request
  // Through a link, the file that it points to is the one to replace.
  const finalPath = await realpath(path).catch(() => path)
  const folder = dirname(finalPath)

  // Saving onto a bootloader's drive flashes the board, so it gets the same checks as sending.
  if (extname(path).toLowerCase() === '.uf2' && (await readDriveInfo(folder))) {
    const sending = { show, drive: folder, backupIn: stateFolder() }
    const sent = await sendToBoard(sending, signal, progress)
    return { ...sent, path, bytes: 2 * sent.plan.usedBytes }
  }

  const partialPath = join(folder, `.emberloom-${randomUUID()}.partial`)
  try {
    const report = await runAlone('export', { ...request, partialPath }, signal, progress)
    await explaining('write', path, () => rename(partialPath, finalPath))
    return report
  } finally {
    await rm(partialPath, { force: true }).catch(() => undefined)
  }
}
