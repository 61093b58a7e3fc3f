import { expect, test } from 'vitest'
import { changesSince, withChanges } from '@shared/ipc/document-changes'
import { applyEdit } from '@shared/show/apply-edit'
import { makeShow, scene, solid } from '../../support/shows'

test('a page rebuilds each state of the show from only the scenes that changed', () => {
  let show = makeShow({ playlist: ['#f00', '#0f0', '#00f'].map((each) => scene(1, solid(each))) })
  const [first, second] = show.playlist
  let page = withChanges(undefined, structuredClone(changesSince(undefined, { show })))
  for (const [edit, sentScenes] of [
    [{ type: 'setParam', layerId: second.layers[0].id, key: 'color', value: '#123456' }, 1],
    [{ type: 'moveScene', sceneId: first.id, index: 2 }, 0],
    [{ type: 'deleteScene', sceneId: second.id }, 0],
    [{ type: 'setShow', layout: '8x8' }, 0],
  ]) {
    const before = show
    show = applyEdit(show, edit).show
    const changes = structuredClone(changesSince(before, { show }))
    expect(changes.show.playlist.filter((each) => each.layers)).toHaveLength(sentScenes)
    page = withChanges(page.show, changes)
    expect(page).toEqual({ show })
  }
})
