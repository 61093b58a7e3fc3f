import { basename, extname, resolve } from 'node:path'
import { importKindOf } from '@shared/ipc/file-kinds'
import { resolveLayout } from '@shared/layout/resolve'
import { gammaOf } from '@shared/player/output-settings'
import { applyEdit } from '@shared/show/apply-edit'
import type { Edit } from '@shared/show/edit'
import { LIMITS } from '@shared/show/limits'
import { DEFAULT_SCENE, EMPTY_SHOW, type Show } from '@shared/show/show'
import { UserError } from '@shared/user-error'
import { runAlone } from '../jobs/job-worker'
import { probe } from '../media/probe'
import { readBytes } from '../system/read-file'
import type { ImportedFile, Importer, ImportPlace } from './importers'

type Content = Extract<Edit, { type: 'setContent' }>

function withinSceneLimits(seconds: number): number {
  return Math.min(LIMITS.sceneSeconds.max, Math.max(LIMITS.sceneSeconds.min, seconds))
}

/** A dropped file makes a scene, unless the layer in hand is waiting for just such a file. */
function placed(
  effect: string,
  param: string,
  { name }: ImportedFile,
  { layer, key }: ImportPlace,
): Content {
  const takesIt = layer?.effect === effect && (key !== undefined || !layer.params[param])
  return {
    type: 'setContent',
    effect,
    layerId: takesIt ? layer.id : undefined,
    name: basename(name, extname(name)).slice(0, LIMITS.nameLength),
  }
}

/** Its scene lasts for once through. */
async function pictureContent(
  file: ImportedFile,
  place: ImportPlace,
): Promise<Content & { seconds: number }> {
  const { width, height } = resolveLayout(place.show.layout)
  const request = { name: file.name, bytes: await file.read(), grid: { width, height } }
  const asset = await runAlone('picture', request, new AbortController().signal)
  const seconds = withinSceneLimits(asset.delays.reduce((sum, ms) => sum + ms) / 1000)
  return { ...placed('picture', 'picture', file, place), asset, seconds }
}

/** A short animation goes round a whole number of times, to last about as long as any new scene. */
export const importPicture: Importer = async (file, place) => {
  const content = await pictureContent(file, place)
  const laps = Math.max(1, Math.round(DEFAULT_SCENE.seconds / content.seconds))
  return { ...content, seconds: Math.round(1000 * laps * content.seconds) / 1000 }
}

export function importMedia(kind: 'video' | 'sequence'): Importer {
  return async (file, place) => {
    if (file.path === null) {
      const cause = 'a browser does not say where a dropped file is'
      throw new UserError(
        `Cannot link to ${file.name}: ${cause}. Add a ${kind} layer, and choose it there`,
      )
    }
    const seconds = withinSceneLimits((await probe(kind, file.path)).seconds)
    const gamma = Math.round(100 * gammaOf(place.show.output, resolveLayout(place.show.layout)))
    const params = { file: file.path, ...(kind === 'sequence' && { gamma }) }
    return { ...placed(kind, 'file', file, place), params, seconds }
  }
}

export function standsForShow(fileName: string): boolean {
  return ['picture', 'video', 'sequence'].includes(importKindOf(fileName) ?? '')
}

/**
 * A picture, a video or an FSEQ as a show: whole, once through, over black. An FSEQ keeps its own
 * rate, which may be no whole number, and its levels have had their gamma already.
 */
export async function showOfContent(file: ImportedFile, settings: Partial<Show>): Promise<Show> {
  const kind = importKindOf(file.name)
  let show = { ...EMPTY_SHOW, ...settings }
  if (kind === 'sequence' && file.path !== null) {
    const { stepMs = 1 } = await probe(kind, file.path)
    show = { ...show, fps: 1000 / stepMs, output: { ...show.output, gamma: 1 }, ...settings }
  }
  const read = kind === 'video' || kind === 'sequence' ? importMedia(kind) : pictureContent
  return applyEdit(show, await read(file, { show })).show
}

export function fileAt(path: string): ImportedFile {
  return { name: basename(path), path: resolve(path), read: () => readBytes(path) }
}
