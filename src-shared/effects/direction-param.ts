import type { ChoiceParam } from './params'

/** In the order of the kernel's `Direction`. */
const OPTIONS = [
  { id: 'right', label: 'Right' },
  { id: 'left', label: 'Left' },
  { id: 'down', label: 'Down' },
  { id: 'up', label: 'Up' },
  { id: 'apart', label: 'To both sides' },
  { id: 'outward', label: 'Outward' },
  { id: 'around', label: 'Around' },
] as const

/** For a parameter that shapes an effect across its `Track`: the round ones have no sides. */
export const STRAIGHT_ONLY = { direction: ['right', 'left', 'down', 'up', 'apart'] } as const

/** For an effect that travels along a `Track`. */
export function directionParam(usual: (typeof OPTIONS)[number]['id']): ChoiceParam {
  return {
    type: 'choice',
    label: 'Direction',
    options: OPTIONS,
    default: usual,
    help: 'The way it travels. On a strip or a ring, it follows the LEDs.',
  }
}
