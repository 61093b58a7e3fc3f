import { z } from 'zod'
import { fields } from '../show/fields'
import { LIMITS } from '../show/limits'
import { DEFAULT_LAYER, newId, type Id, type Layer, type Scene, type Show } from '../show/show'

const softening = z.strictObject({
  sceneId: z.int(),
  /** A factor on the speed of each layer. */
  speed: z.number().min(0).max(1),
  /** A Solid layer on top, which lowers the contrast. At an opacity of 0 none is added. */
  veil: z.strictObject({ color: fields.whiteBalance, opacity: z.number().min(0).max(1) }),
})

export type Softening = z.output<typeof softening>

export const SOFTEN_EDIT = z.strictObject({
  type: z.literal('soften'),
  scenes: z.array(softening).max(LIMITS.scenes),
})

export function hasRoomForVeil({ layers }: Scene): boolean {
  return layers.length < LIMITS.layersInScene
}

function softened(scene: Scene, { speed, veil: { color, opacity } }: Softening, id: Id): Scene {
  const layers = scene.layers.map((layer): Layer => {
    const slower = Math.max(LIMITS.layerSpeed.min, Math.round(layer.speed * speed * 100) / 100)
    return speed === 1 ? layer : { ...layer, speed: slower }
  })
  if (opacity > 0 && hasRoomForVeil(scene)) {
    const solo = layers.some((layer) => layer.solo)
    layers.push({
      ...DEFAULT_LAYER,
      id,
      effect: 'solid',
      params: { color },
      opacity,
      solo,
    })
  }
  return { ...scene, layers }
}

/** It uses only ordinary layers and speeds, so every player shows the result alike. */
export function withSoftening(
  show: Show,
  scenes: readonly Softening[],
  veilId: (scene: Scene) => Id = newId,
): Show {
  const byId = new Map(scenes.map((each) => [each.sceneId, each]))
  const playlist = show.playlist.map((scene) => {
    const wanted = byId.get(scene.id)
    return wanted ? softened(scene, wanted, veilId(scene)) : scene
  })
  return { ...show, playlist }
}
