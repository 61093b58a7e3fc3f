import { expect, test } from 'vitest'
import { EFFECTS as CATALOG } from '@shared/effects/catalog'
import { searchEffects } from '../../../src-renderer/library/search'

const EFFECTS = [
  { id: 'lava', name: 'Lava', description: 'Slow liquid fire.', keywords: ['warm'] },
  { id: 'fire', name: 'Fire', description: 'Flames (tall).', keywords: ['warm'] },
]
const found = (query) => searchEffects(EFFECTS, query, 'panel').map(({ id }) => id)

test('a match in the name comes before a match in the description', () => {
  expect(found('FIRE')).toEqual(['fire', 'lava'])
})

test("a preset's name finds its effect", () => {
  const effects = [EFFECTS[0], { ...EFFECTS[1], presets: [{ name: 'Candle' }] }]
  expect(searchEffects(effects, 'candle', 'panel').map(({ id }) => id)).toEqual(['fire'])
})

test('every word must match, in any order, as plain text', () => {
  expect(found(' warm  slow ')).toEqual(['lava'])
  expect(found('(')).toEqual(['fire'])
  expect(found('')).toEqual(['lava', 'fire'])
})

test('an effect made for the layout comes first, unless another has that very name', () => {
  const best = (query, form) => searchEffects(CATALOG, query, form)[0].name
  expect(best('fire', 'glasses')).toBe('Glasses fire')
  expect(best('fire', 'panel')).toBe('Framebuffer fire')
  expect(best('rain ', 'glasses')).toBe('Rain')
  expect(best('eyes', 'panel')).toBe('Eyes')
})
