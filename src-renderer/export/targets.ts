import { BOARD_IDS, type BoardId } from '@shared/boards'
import type { Layout } from '@shared/layout/layout'

/** The glasses show only their own layout, the other boards drive panels, and none a screen. */
export function boardsFor({ form }: Layout): BoardId[] {
  return BOARD_IDS.filter((id) => form === (id === 'eyelights' ? 'glasses' : 'panel'))
}
