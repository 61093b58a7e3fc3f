import { effectById } from '../effects/catalog'
import type { Layer, Scene } from './show'

/** In characters. More would not fit a card, nor a line of the command line's reports. */
const LONGEST_WORDS = 40

export function takesWords(effect: string): boolean {
  return effectById(effect).params.text?.type === 'text'
}

function layerTitle({ effect, params }: Layer): string {
  const { name, params: specs } = effectById(effect)
  if (!takesWords(effect)) return name
  const words = [
    ...String(params.text ?? specs.text.default)
      .replace(/[\s\p{Cc}]+/gu, ' ')
      .trim(),
  ]
  const start = words.slice(0, LONGEST_WORDS).join('')
  return words.length > LONGEST_WORDS ? `${start.trimEnd()}…` : start || name
}

export function sceneTitle({ name, layers }: Scene): string {
  return name || layers.map(layerTitle).join(' + ') || 'Empty scene'
}
