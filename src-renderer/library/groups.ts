import { EFFECTS } from '@shared/effects/catalog'
import { CATEGORIES, type EffectDefinition } from '@shared/effects/definition'

interface EffectGroup {
  readonly title: string
  readonly effects: readonly EffectDefinition[]
}

export const EFFECT_GROUPS: readonly EffectGroup[] = Object.entries(CATEGORIES)
  .map(([id, title]) => ({ title, effects: EFFECTS.filter(({ category }) => category === id) }))
  .filter(({ effects }) => effects.length > 0)
