import type { ImportKind } from '@shared/ipc/file-kinds'
import { LIMITS } from '@shared/show/limits'
import type { Id } from '@shared/show/show'
import { pathOfFile } from '../bridge/bridge'
import { formatBytes } from '../format'
import { useNotices } from '../stores/notices'
import { useSelection } from '../stores/selection'
import { chooseFile } from './choose-file'

interface Place {
  readonly layerId?: Id
  readonly key?: string
}

function showMade(reply: { ok: boolean; value?: Id | null }): void {
  if (reply.value) useSelection().selectScene(reply.value)
}

/** Asks for a file, and brings it into the show. */
export async function chooseAndImport(kind: ImportKind, place: Place = {}): Promise<void> {
  const path = await chooseFile({ action: 'open', kind, suggestedName: '' })
  if (path !== null) showMade(await useNotices().attempt('importFile', { path, ...place }))
}

export async function importDropped(file: File, place: Place = {}): Promise<void> {
  const { attempt, post } = useNotices()
  const path = pathOfFile(file)
  if (path) return showMade(await attempt('importFile', { path, ...place }))
  if (file.size > LIMITS.fileBytes) {
    return void post('error', `${file.name} is over ${formatBytes(LIMITS.fileBytes)}`)
  }
  const bytes = new Uint8Array(await file.arrayBuffer())
  showMade(await attempt('importDropped', { name: file.name, bytes, ...place }))
}
