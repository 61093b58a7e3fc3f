import { existsSync } from 'node:fs'
import { extname } from 'node:path'
import type { LayoutSpec } from '@shared/layout/resolve'
import { resetsForLayout } from '@shared/board/change-layout'
import { fields } from '@shared/show/fields'
import type { Show } from '@shared/show/show'
import { validate } from '@shared/show/validate'
import { fileAt, showOfContent, standsForShow } from '../import/content'
import { runAlone } from '../jobs/job-worker'
import { mediaProblems } from '../media/probe'
import { withSong } from '../music/song-file'
import { readShow } from '../studio/show-files'
import { readText } from '../system/read-file'
import { withProgress } from './printing'

export interface Overrides {
  readonly layout?: string
  readonly fps?: string
}

/** A preset, `WxH`, or a file. */
export async function readLayoutArgument(argument: string): Promise<LayoutSpec> {
  const named = fields.layout.safeParse(argument)
  if (named.success) return named.data
  if (extname(argument) === '' && !existsSync(argument)) {
    return validate(fields.layout, argument, 'the layout')
  }
  // Its XML parser is slow to load, and few commands need it.
  const { parseLayoutFile } = await import('../import/layout/layout-file')
  const { layout, notes } = parseLayoutFile(await readText(argument), argument)
  if (notes.length > 0) console.error(`${argument}: ${notes.join(' ')}`)
  return layout
}

/** Text that is no number stays as it is, so that the error can quote it. */
export function numberArgument(text: string): number | string {
  return text.trim() === '' || Number.isNaN(Number(text)) ? text : Number(text)
}

/** Only the settings that were given. */
export async function readOverrides({
  layout,
  fps,
}: Overrides): Promise<Partial<Pick<Show, 'layout' | 'fps'>>> {
  return {
    ...(layout !== undefined && { layout: await readLayoutArgument(layout) }),
    ...(fps !== undefined && { fps: validate(fields.fps, numberArgument(fps), '--fps') }),
  }
}

export async function readShowArgument(path: string, overrides: Overrides): Promise<Show> {
  const settings = await readOverrides(overrides)
  if (standsForShow(path)) return showOfContent(fileAt(path), settings)
  const saved = await readShow(path)
  const given = { ...saved, ...resetsForLayout(saved, settings.layout), ...settings }
  const { show, problem } = await withSong(given, (file) =>
    withProgress('Analysing the song', (progress) =>
      runAlone('song', file, new AbortController().signal, progress),
    ),
  )
  if (problem) console.error(problem)
  for (const problem of await mediaProblems(show)) console.error(problem)
  return show
}
