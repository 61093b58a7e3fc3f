import { randomUUID } from 'node:crypto'
import { realpath, rename, rm } from 'node:fs/promises'
import { dirname, join } from 'node:path'
import type { ExportReport } from '@shared/ipc/state'
import { JobWorker } from '../jobs/job-worker'
import type { Progress } from '../jobs/jobs'
import { explaining } from '../system/file-errors'
import type { ExportRequest } from './formats'

/** Exports in a thread of its own. The file appears whole or not at all. */
export async function runExport(
  request: ExportRequest,
  signal: AbortSignal,
  progress: Progress,
): Promise<ExportReport> {
  // Through a link, the file that it points to is the one to replace.
  const finalPath = await realpath(request.path).catch(() => request.path)
  const partialPath = join(dirname(finalPath), `.emberloom-${randomUUID()}.partial`)
  signal.throwIfAborted()
  const worker = new JobWorker()
  signal.addEventListener('abort', () => void worker.stop())
  try {
    const report = await worker.run('export', { ...request, partialPath }, progress)
    await explaining('write', request.path, () => rename(partialPath, finalPath))
    return report
  } finally {
    await worker.stop()
    await rm(partialPath, { force: true }).catch(() => undefined)
  }
}
