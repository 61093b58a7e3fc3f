import { Blend } from '../kernel/blend'
import { Mirror } from '../kernel/placement'
import { Transition } from '../kernel/transition'

// Ids are public. Each `help` is one sentence for the inspector.

// prettier-ignore
export const BLENDS = {
  normal: { label: 'Normal', mode: Blend.Normal, help: 'Covers what is beneath, except where this layer is clear.' },
  add: { label: 'Add', mode: Blend.Add, help: 'Adds its light to what is beneath. Black changes nothing.' },
  screen: { label: 'Screen', mode: Blend.Screen, help: 'Brightens more gently than Add, and seldom burns out to white.' },
  lighten: { label: 'Lighten', mode: Blend.Lighten, help: 'Keeps the brighter of the two.' },
  behind: { label: 'Behind', mode: Blend.Behind, help: 'Shows only where the layers beneath are dark, as a backdrop.' },
  multiply: { label: 'Multiply', mode: Blend.Multiply, help: 'Filters what is beneath like coloured glass. White changes nothing.' },
  darken: { label: 'Darken', mode: Blend.Darken, help: 'Keeps the darker of the two.' },
  subtract: { label: 'Subtract', mode: Blend.Subtract, help: 'Takes its light away from what is beneath.' },
  difference: { label: 'Difference', mode: Blend.Difference, help: 'Inverts the colours beneath where this layer is bright.' },
  overlay: { label: 'Overlay', mode: Blend.Overlay, help: 'Adds its texture to what is beneath, keeping blacks and whites.' },
  tint: { label: 'Tint', mode: Blend.Tint, help: 'Gives its colours to the shapes beneath.' },
  mask: { label: 'Mask', mode: Blend.Mask, help: 'Hides what is beneath wherever this layer is dark or clear.' },
  cutout: { label: 'Cut out', mode: Blend.Cutout, help: 'Hides what is beneath wherever this layer is lit.' },
} as const
export type BlendId = keyof typeof BLENDS

// prettier-ignore
export const TRANSITIONS = {
  cut: { label: 'Cut', type: Transition.Cut, help: 'Changes at once.' },
  fade: { label: 'Fade', type: Transition.Fade, help: 'One scene melts into the other.' },
  dip: { label: 'Dip to black', type: Transition.Dip, help: 'Fades out, then fades in.' },
  dissolve: { label: 'Dissolve', type: Transition.Dissolve, help: 'LEDs change one by one, scattered.' },
  glow: { label: 'Glow', type: Transition.Glow, help: 'The brightest parts of this scene come through first.' },
  blink: { label: 'Blink', type: Transition.Blink, help: 'Eyelids shut on one scene and open on the next.' },
  'wipe-right': { label: 'Wipe right', type: Transition.WipeRight, help: 'An edge crosses from left to right.' },
  'wipe-left': { label: 'Wipe left', type: Transition.WipeLeft, help: 'An edge crosses from right to left.' },
  'wipe-down': { label: 'Wipe down', type: Transition.WipeDown, help: 'An edge falls from the top.' },
  'wipe-up': { label: 'Wipe up', type: Transition.WipeUp, help: 'An edge rises from the bottom.' },
  diagonal: { label: 'Diagonal', type: Transition.Diagonal, help: 'A slanted edge crosses from the top left.' },
  'push-left': { label: 'Push left', type: Transition.PushLeft, help: 'Slides in from the right, pushing the last scene out.' },
  'push-up': { label: 'Push up', type: Transition.PushUp, help: 'Slides in from below, pushing the last scene out.' },
  curtains: { label: 'Curtains', type: Transition.Curtains, help: 'Opens from the middle to both sides.' },
  blinds: { label: 'Blinds', type: Transition.Blinds, help: 'Four upright slats turn together.' },
  iris: { label: 'Iris', type: Transition.Iris, help: 'A circle grows from the middle.' },
  lenses: { label: 'Two irises', type: Transition.Lenses, help: 'A circle grows in each half, as in each lens of the glasses.' },
  clock: { label: 'Clock', type: Transition.Clock, help: 'A hand sweeps round from twelve.' },
  drip: { label: 'Drip', type: Transition.Drip, help: 'Runs down in uneven columns, like paint.' },
} as const
export type TransitionId = keyof typeof TRANSITIONS

// prettier-ignore
export const MIRRORS = {
  none: { label: 'None', bits: Mirror.None, help: 'Flips the layer over, or reflects one half into the other.' },
  horizontal: { label: 'Flip left and right', bits: Mirror.FlipX, help: 'Swaps left and right.' },
  vertical: { label: 'Flip upside down', bits: Mirror.FlipY, help: 'Swaps top and bottom.' },
  'reflect-left': { label: 'Reflect the left half', bits: Mirror.FoldX, help: 'The effect fills the left half, and the right half mirrors it.' },
  'reflect-top': { label: 'Reflect the top half', bits: Mirror.FoldY, help: 'The effect fills the top half, and the bottom half mirrors it.' },
  kaleidoscope: { label: 'Kaleidoscope', bits: Mirror.FoldBoth, help: 'The effect fills one quarter, and the other three mirror it.' },
} as const
export type MirrorId = keyof typeof MIRRORS

/** Fractions of the grid, from its top left. */
export interface Region {
  readonly x: number
  readonly y: number
  readonly width: number
  readonly height: number
}

export const WHOLE_GRID: Region = { x: 0, y: 0, width: 1, height: 1 }

/** The nearest whole cells, and at least one. Regions that meet neither overlap nor leave a gap. */
export function regionCells(region: Region, grid: { width: number; height: number }): Region {
  const along = (start: number, length: number, cells: number): [number, number] => {
    const edge = (share: number): number => Math.min(cells, Math.round(share * cells + 1e-6))
    const first = Math.min(cells - 1, edge(start))
    return [first, Math.max(1, edge(start + length) - first)]
  }
  const [x, width] = along(region.x, region.width, grid.width)
  const [y, height] = along(region.y, region.height, grid.height)
  return { x, y, width, height }
}
