import type { EffectDefinition } from '@shared/effects/definition'

type Searchable = Pick<EffectDefinition, 'id' | 'name' | 'description' | 'keywords'> & {
  readonly presets?: readonly { readonly name: string }[]
}

/** Effects that have every word typed. Those that have them in their name come first. */
export function searchEffects<Effect extends Searchable>(
  effects: readonly Effect[],
  query: string,
): Effect[] {
  const words = query.toLowerCase().split(/\s+/)
  const matches = (...texts: string[]): boolean =>
    words.every((word) => texts.join(' ').toLowerCase().includes(word))
  return effects
    .filter(({ id, name, description, keywords, presets = [] }) =>
      matches(id, name, description, ...keywords, ...presets.map((preset) => preset.name)),
    )
    .sort((a, b) => Number(matches(b.name)) - Number(matches(a.name)))
}
