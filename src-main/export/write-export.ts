import { createWriteStream } from 'node:fs'
import { writeFile } from 'node:fs/promises'
import { pipeline } from 'node:stream/promises'
import type { ExportReport } from '@shared/ipc/state'
import type { Progress } from '../jobs/jobs'
import { explaining } from '../system/file-errors'
import { contentOf, type ExportRequest } from './formats'

/** Large enough that the disk is asked seldom, however small the frames. */
const BUFFER_BYTES = 1 << 20

/** Writes to `partialPath`, and leaves it to the caller to put that in place. */
export async function writeExport(
  request: ExportRequest & { readonly partialPath: string },
  progress: Progress,
): Promise<ExportReport> {
  const { path, partialPath } = request
  const { chunks, plan = null, finalHeader } = await contentOf(request, progress)
  const file = createWriteStream(partialPath, {
    flags: 'wx',
    flush: true,
    highWaterMark: BUFFER_BYTES,
  })
  await explaining('write', path, async () => {
    await pipeline(chunks, file)
    if (finalHeader) await writeFile(partialPath, finalHeader(), { flag: 'r+', flush: true })
  })
  return { path, bytes: file.bytesWritten, plan }
}
