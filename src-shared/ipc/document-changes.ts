import type { Id, Scene, Show } from '../show/show'
import type { StudioEvent } from './contract'
import type { DocumentState } from './state'

/** A document for someone who has the one before. An unchanged scene is only its id. */
interface DocumentChanges extends Omit<DocumentState, 'show'> {
  readonly show: Omit<Show, 'playlist' | 'layout'> & {
    readonly playlist: readonly (Scene | Id)[]
    /** Left out if unchanged. */
    readonly layout?: Show['layout']
  }
}

/** An event as both carriers take it. */
export type PackedEvent =
  | Exclude<StudioEvent, { name: 'document' }>
  | { readonly name: 'documentChanges'; readonly data: DocumentChanges }

function changesSince(before: Show | undefined, state: DocumentState): DocumentChanges {
  const { layout, playlist, ...rest } = state.show
  const known = new Set(before?.playlist)
  const scenes = playlist.map((scene) => (known.has(scene) ? scene.id : scene))
  return {
    ...state,
    show: { ...rest, playlist: scenes, ...(layout !== before?.layout && { layout }) },
  }
}

/** `undefined` if the changes need something that `before` lacks. */
function withChanges(
  before: Show | undefined,
  changes: DocumentChanges,
): DocumentState | undefined {
  const known = new Map(before?.playlist.map((scene) => [scene.id, scene]))
  const { layout = before?.layout, playlist } = changes.show
  const scenes = playlist.map((scene) => (typeof scene === 'object' ? scene : known.get(scene)))
  if (!layout || !scenes.every((scene) => scene !== undefined)) return undefined
  return { ...changes, show: { ...changes.show, layout, playlist: scenes } }
}

/** Main's end, for one page. The first document that it packs is whole. */
export function eventPacker(): (event: StudioEvent) => PackedEvent {
  let sent: Show | undefined
  return (event) => {
    if (event.name !== 'document') return event
    const data = changesSince(sent, event.data)
    sent = event.data.show
    return { name: 'documentChanges', data }
  }
}

/**
 * The page's end. Changes that were meant for the page before a reload give `undefined`: the state
 * that this page is asking for holds them.
 */
export function eventUnpacker(): (packed: PackedEvent) => StudioEvent | undefined {
  let received: Show | undefined
  return (packed) => {
    if (packed.name !== 'documentChanges') return packed
    const data = withChanges(received, packed.data)
    if (!data && received) throw new Error('These changes belong to another show')
    received = data?.show
    return data && { name: 'document', data }
  }
}
