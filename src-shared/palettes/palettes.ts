import { parseGradient, type Stop } from './gradient'

interface NamedPalette {
  readonly label: string
  readonly gradient: string
}

/** Ids are public. Those that start at black suit effects that show a level, such as heat. */
// prettier-ignore
export const PALETTES = {
  rainbow: { label: 'Rainbow', gradient: '#f00, #ff8a00, #fe0, #0f2, #0ef, #13f, #a0f, #f09, #f00' },
  party: { label: 'Party', gradient: '#60f, #f0a, #f41, #fc0, #f06, #04f, #60f' },
  neon: { label: 'Neon', gradient: '#f0c, #70f, #0ef, #0f8, #df0, #f0c' },
  pastel: { label: 'Pastel', gradient: '#f9a, #fd9, #afb, #9df, #c9f, #f9a' },
  candy: { label: 'Candy', gradient: '#f27, #fff, #2df, #fff, #f27' },
  synthwave: { label: 'Synthwave', gradient: '#206, #80e, #f1a, #f83, #fe5' },
  sunset: { label: 'Sunset', gradient: '#316, #a18, #f34, #f91, #fe8' },
  dawn: { label: 'Dawn', gradient: '#128, #65d, #f7a, #fc8, #ffe' },
  tropical: { label: 'Tropical', gradient: '#0bd, #0f9, #fe2, #f72, #f28' },
  citrus: { label: 'Citrus', gradient: '#2c0, #bf0, #fe0, #f90, #f50' },
  berry: { label: 'Berry', gradient: '#30a, #80d, #e08, #f46, #fac' },
  ocean: { label: 'Ocean', gradient: '#014, #03c, #09f, #1ed, #dff' },
  lagoon: { label: 'Lagoon', gradient: '#05b, #0cd, #3fb, #0cd, #05b' },
  forest: { label: 'Forest', gradient: '#031, #082, #4c1, #be3, #ffb' },
  autumn: { label: 'Autumn', gradient: '#501, #c20, #f70, #fc2, #9a1' },
  blossom: { label: 'Blossom', gradient: '#d16, #f69, #fcd, #fff, #af9' },
  peacock: { label: 'Peacock', gradient: '#20a, #07f, #0d9, #fc1, #b1d, #20a' },
  opal: { label: 'Opal', gradient: '#6ef, #fff, #f8e, #fe9, #7fc, #6ef' },
  festive: { label: 'Festive', gradient: '#f00, #f00 20%, #fff 33%, #0d2 46%, #0d2 66%, #fc2 83%, #f00' },
  halloween: { label: 'Halloween', gradient: '#70d, #f70, #f70, #4f0, #70d' },
  'hot-and-cold': { label: 'Hot and cold', gradient: '#02f, #3cf, #fff, #fa2, #f10' },
  thermal: { label: 'Thermal', gradient: '#000, #20a, #b0b, #f40, #fd0, #fff' },
  fire: { label: 'Fire', gradient: '#000, #b00 25%, #f50 50%, #fc0 78%, #ffd' },
  'gas-flame': { label: 'Gas flame', gradient: '#000, #01c 25%, #08f 50%, #8df 68%, #fe7 85%, #fff' },
  lava: { label: 'Lava', gradient: '#100, #700 30%, #e10 55%, #f70 80%, #fd4' },
  ember: { label: 'Ember', gradient: '#000, #610, #d40, #f93' },
  aurora: { label: 'Aurora', gradient: '#000, #53c 25%, #0ab 50%, #1f6 78%, #dfb' },
  ice: { label: 'Ice', gradient: '#000, #14b, #4bf, #fff' },
  toxic: { label: 'Toxic', gradient: '#000, #070, #5f0, #ef4' },
  terminal: { label: 'Terminal', gradient: '#000, #082 35%, #1f5 80%, #dfe' },
  ultraviolet: { label: 'Ultraviolet', gradient: '#000, #40b, #b1f, #fbf' },
  nebula: { label: 'Nebula', gradient: '#000, #219, #c2b, #f87, #9ef' },
  gold: { label: 'Gold', gradient: '#000, #850, #fb2, #ffd' },
  copper: { label: 'Copper', gradient: '#000, #831, #e84, #fdb' },
  moonlight: { label: 'Moonlight', gradient: '#000, #457, #abd, #fff' },
  mono: { label: 'Black to white', gradient: '#000, #fff' },
} as const satisfies Record<string, NamedPalette>

export type PaletteId = keyof typeof PALETTES

/** A palette parameter holds one of our ids, or a gradient of the user's own. */
export function stopsOf(value: string): Stop[] | undefined {
  return parseGradient(
    Object.hasOwn(PALETTES, value) ? PALETTES[value as PaletteId].gradient : value,
  )
}
