import type { i32 } from '../kernel/int'
import { hash } from '../kernel/random'
import type { Id, Show } from '../show/show'

/**
 * A layer's seed comes from the show's and from how many layers before it use the same effect, so
 * adding, moving or trimming other effects never changes its picture.
 */
export function layerSeeds(show: Show): Map<Id, i32> {
  const uses = new Map<string, number>()
  const seeds = new Map<Id, i32>()
  for (const layer of show.playlist.flatMap((scene) => scene.layers)) {
    const earlier = uses.get(layer.effect) ?? 0
    uses.set(layer.effect, earlier + 1)
    seeds.set(layer.id, hash(show.seed, earlier))
  }
  return seeds
}
