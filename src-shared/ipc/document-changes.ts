import type { Id, Scene, Show } from '../show/show'
import type { DocumentState } from './state'

/** A document for someone who has the one before. An unchanged scene is only its id. */
export interface DocumentChanges extends Omit<DocumentState, 'show'> {
  readonly show: Omit<Show, 'playlist' | 'layout'> & {
    readonly playlist: readonly (Scene | Id)[]
    /** Left out if unchanged. */
    readonly layout?: Show['layout']
  }
}

export function changesSince(before: Show | undefined, state: DocumentState): DocumentChanges {
  const { layout, playlist, ...rest } = state.show
  const known = new Set(before?.playlist)
  const scenes = playlist.map((scene) => (known.has(scene) ? scene.id : scene))
  return {
    ...state,
    show: { ...rest, playlist: scenes, ...(layout !== before?.layout && { layout }) },
  }
}

export function withChanges(before: Show | undefined, changes: DocumentChanges): DocumentState {
  const known = new Map(before?.playlist.map((scene) => [scene.id, scene]))
  const { layout = before?.layout, playlist } = changes.show
  const scenes = playlist.map((scene) => (typeof scene === 'object' ? scene : known.get(scene)))
  if (!layout || !scenes.every((scene) => scene !== undefined)) {
    throw new Error('These changes belong to another show')
  }
  return { ...changes, show: { ...changes.show, layout, playlist: scenes } }
}
