import type { Show } from '@shared/show/show'
import { messageOf } from '@shared/user-error'
import { FseqReader } from '../import/fseq/reader'
import { explaining } from '../system/file-errors'
import { lengthCommand, lengthFrom, run } from './ffmpeg'
import { mediaStamp } from './media-file'
import { filesOf, type NamedFile } from './paths'

interface MediaLength {
  readonly seconds: number
  /** For a sequence. */
  readonly stepMs?: number
}

/** Fails, with the cause, for a file that cannot be played. */
export function probe(kind: NamedFile['kind'], path: string): Promise<MediaLength> {
  return explaining('open', path, async () => {
    mediaStamp(path)
    if (kind === 'video') return { seconds: lengthFrom(await run(lengthCommand(path)), path) }
    const reader = new FseqReader(path)
    const { frameCount, stepMs } = reader.header
    reader.frame(0)
    return { seconds: (frameCount * stepMs) / 1000, stepMs }
  })
}

/** A line for each of a show's files that cannot be played. */
export async function mediaProblems(show: Show): Promise<string[]> {
  const checked = new Set<string>()
  const problems: string[] = []
  for (const { kind, path } of show.playlist.flatMap(({ layers }) => layers.flatMap(filesOf))) {
    if (checked.has(path)) continue
    checked.add(path)
    await probe(kind, path).catch((error: unknown) => {
      problems.push(`${messageOf(error)}. The show plays without it.`)
    })
  }
  return problems
}
