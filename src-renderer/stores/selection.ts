import type { Edit } from '@shared/show/edit'
import type { Id, Layer, Scene } from '@shared/show/show'
import { clamp } from '@vueuse/core'
import { defineStore } from 'pinia'
import { computed, ref, watch } from 'vue'
import { usePlayback } from './playback'
import { useStudio } from './studio'
import { useView } from './view'

/** The scene and layer being worked on, and the edits that act on them. */
export const useSelection = defineStore('selection', () => {
  const studio = useStudio()
  const playback = usePlayback()
  const view = useView()

  const sceneId = ref<Id>()
  const layerId = ref<Id>()

  const sceneIndex = computed(() =>
    studio.show.playlist.findIndex(({ id }) => id === sceneId.value),
  )
  const scene = computed((): Scene | undefined => studio.show.playlist[sceneIndex.value])
  const layer = computed((): Layer | undefined => {
    const layers = scene.value?.layers
    return layers?.find(({ id }) => id === layerId.value) ?? layers?.at(-1)
  })

  // A deleted scene hands the selection to its neighbour; another show starts from its first.
  watch(
    () => studio.show.playlist,
    (playlist, before = []) => {
      if (scene.value) return
      const known = new Set(before.map(({ id }) => id))
      const isSameShow = playlist.some(({ id }) => known.has(id))
      const index = isSameShow ? before.findIndex(({ id }) => id === sceneId.value) : 0
      sceneId.value = playlist[clamp(index, 0, playlist.length - 1)]?.id
    },
    { immediate: true, flush: 'sync' },
  )

  function selectScene(id: Id): void {
    sceneId.value = id
    view.isStarting = false
    view.inspectorTab = 'scene'
    playback.goToScene(id)
  }

  function selectNeighbour(offset: number): void {
    const { playlist } = studio.show
    const from = playlist.findIndex(({ id }) => id === playback.spanOnShow?.scene.id)
    const neighbour = playlist.at((from + offset) % playlist.length)
    if (neighbour) selectScene(neighbour.id)
  }

  /** An edit within the selected scene, which is brought on show so that the change is seen. */
  async function editScene(edit: Edit): Promise<void> {
    const created = await studio.edit(edit)
    if (created !== null) layerId.value = created
    if (scene.value) playback.revealScene(scene.value.id)
  }

  async function createScene(edit: Edit): Promise<void> {
    const created = await studio.edit(edit)
    if (created !== null) selectScene(created)
  }

  async function addScene(effect: string, index?: number): Promise<void> {
    await createScene({ type: 'addScene', effect, index })
  }

  async function addLayer(effect: string, target = sceneId.value): Promise<void> {
    if (target === undefined) return
    sceneId.value = target
    view.inspectorTab = 'scene'
    await editScene({ type: 'addLayer', sceneId: target, effect })
  }

  async function duplicateScene(): Promise<void> {
    if (scene.value) await createScene({ type: 'duplicateScene', sceneId: scene.value.id })
  }

  async function deleteScene(): Promise<void> {
    if (scene.value) await editScene({ type: 'deleteScene', sceneId: scene.value.id })
  }

  async function moveScene(index: number, target = sceneId.value): Promise<void> {
    if (target === undefined || index < 0) return
    sceneId.value = target
    await editScene({ type: 'moveScene', sceneId: target, index })
  }

  return {
    layerId,
    sceneIndex,
    scene,
    layer,
    selectScene,
    selectNeighbour,
    editScene,
    addScene,
    addLayer,
    duplicateScene,
    deleteScene,
    moveScene,
  }
})
