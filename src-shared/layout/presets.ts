import { eyelights } from './eyelights'
import { panel, rowsFromTop, type Layout, type Point } from './layout'

/** Seen with USB on the left, the wing's rows climb from the bottom left and do not snake. */
function dotstarWing(): Layout {
  const leds = rowsFromTop(12, 6).map(([x, y]): Point => [x, 5 - y])
  return panel('DotStar FeatherWing', 12, 6, leds)
}

/** A dark spare LED, then columns that snake from the bottom right. */
function tetrisBoard(): Layout {
  const leds = rowsFromTop(11, 11).map(([along, column]): Point => {
    return [10 - column, column % 2 === 0 ? 10 - along : along]
  })
  return panel('Tetris board', 11, 11, [null, ...leds])
}

function tft(): Layout {
  return { ...panel('TFT screen', 480, 320), form: 'screen', gamma: 1, milliampsPerChannel: 0 }
}

interface Preset {
  /** For lists, so that showing one does not build 153,600 pixels. */
  readonly label: string
  build(): Layout
}

export const PRESETS: ReadonlyMap<string, Preset> = new Map([
  ['eyelights', { label: 'EyeLights glasses', build: eyelights }],
  ['dotstar-wing', { label: 'DotStar FeatherWing, 12×6', build: dotstarWing }],
  ['tetris-board', { label: 'Tetris board, 11×11', build: tetrisBoard }],
  ['tft-480x320', { label: 'TFT screen, 480×320', build: tft }],
])
