import { effectById } from '../effects/catalog'
import type { Scene } from './show'

export function sceneTitle({ name, layers }: Scene): string {
  return name || layers.map((layer) => effectById(layer.effect).name).join(' + ') || 'Empty scene'
}
