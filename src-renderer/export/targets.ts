import { BOARD_IDS, type BoardId } from '@shared/boards'
import type { LayoutSpec } from '@shared/layout/resolve'

/** The boards that can show a layout, the likeliest first. The glasses have only their own LEDs. */
export function boardsFor(layout: LayoutSpec): BoardId[] {
  const others = BOARD_IDS.filter((id) => id !== 'eyelights')
  return layout === 'eyelights' ? ['eyelights', ...others] : others
}
