import { assetsOfLayers } from '@shared/assets/usage'
import type { Thumbnail } from '@shared/ipc/state'
import type { Id, Show } from '@shared/show/show'
import { JobWorker } from '../jobs/job-worker'

/** Makes thumbnails away from the show clock. */
export class Thumbnails {
  private worker: JobWorker | undefined

  get(show: Show, effect: string, layerId?: Id): Promise<Thumbnail> {
    const layers = show.playlist.flatMap((scene) => scene.layers)
    const layer = layers.find(({ id }) => id === layerId)
    const params = layer?.effect === effect ? layer.params : {}
    if (!this.worker?.alive) this.worker = new JobWorker()
    const assets = assetsOfLayers([{ effect, params }], show.assets)
    return this.worker.run('thumbnail', { layout: show.layout, effect, params, assets })
  }

  async close(): Promise<void> {
    await this.worker?.stop()
  }
}
