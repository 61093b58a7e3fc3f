import type { Show } from '../show/show'

/**
 * What else changes when a show is given a layout. The glasses are other hardware than any panel,
 * so a panel's board and colour order do not go to them, nor their board to a panel.
 */
export function resetsForLayout(show: Show, layout = show.layout): Partial<Show> {
  if (layout === show.layout) return {}
  if (layout !== 'eyelights') return show.board?.id === 'eyelights' ? { board: undefined } : {}
  return { board: undefined, output: { ...show.output, colorOrder: null, rgbw: false } }
}
