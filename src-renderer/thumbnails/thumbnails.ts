import type { Thumbnail } from '@shared/ipc/state'
import type { Layer } from '@shared/show/show'
import { useRafFn } from '@vueuse/core'
import { defineStore } from 'pinia'
import { ref } from 'vue'
import { call } from '../bridge/bridge'
import { useStudio } from '../stores/studio'

/** A layer of the show, or an effect with its defaults when there is no `id`. */
export type ThumbnailSource = Omit<Layer, 'id'> & Partial<Pick<Layer, 'id'>>

const MOST_KEPT = 150
const FRAMES_PER_SECOND = 15

export const useThumbnails = defineStore('thumbnails', () => {
  const studio = useStudio()
  /** Least recently used first. */
  const kept = new Map<string, Promise<Thumbnail | undefined>>()

  /** One clock for them all, so that they are drawn in the same animation frame. */
  const seconds = ref(0)
  const isStill = matchMedia('(prefers-reduced-motion: reduce)').matches
  useRafFn(({ timestamp }) => {
    seconds.value = isStill
      ? 1
      : Math.floor((timestamp / 1000) * FRAMES_PER_SECOND) / FRAMES_PER_SECOND
  })

  function keyOf({ effect, params }: ThumbnailSource): string {
    return JSON.stringify([effect, params])
  }

  async function request(
    key: string,
    { effect, id }: ThumbnailSource,
  ): Promise<Thumbnail | undefined> {
    const reply = await call('thumbnail', { effect, layerId: id })
    if (!reply.ok) kept.delete(key)
    return reply.ok ? reply.value : undefined
  }

  function load(source: ThumbnailSource): Promise<Thumbnail | undefined> {
    const key = studio.layoutKey + keyOf(source)
    const thumbnail = kept.get(key) ?? request(key, source)
    kept.delete(key)
    kept.set(key, thumbnail)
    if (kept.size > MOST_KEPT) kept.delete(kept.keys().next().value as string)
    return thumbnail
  }

  return { seconds, keyOf, load }
})
