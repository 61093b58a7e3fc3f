import { PRESETS } from '@shared/layout/presets'
import type { LayoutSpec } from '@shared/layout/resolve'

const COMMON_SIZES = ['8x8', '16x16', '32x8', '32x32', '64x32', '64x64']

export const OTHER_SIZE = 'other size'
/** A layout that the show's file lists LED by LED. */
export const FROM_FILE = 'from file'

export function choiceOf(spec: LayoutSpec): string {
  if (typeof spec !== 'string') return FROM_FILE
  return PRESETS.has(spec) || COMMON_SIZES.includes(spec) ? spec : OTHER_SIZE
}

export function layoutChoices(current: LayoutSpec): { id: string; label: string }[] {
  return [
    ...(choiceOf(current) === FROM_FILE ? [{ id: FROM_FILE, label: 'Custom layout' }] : []),
    ...[...PRESETS].map(([id, { label }]) => ({ id, label })),
    ...COMMON_SIZES.map((id) => ({ id, label: `Panel, ${id.replace('x', '×')}` })),
    { id: OTHER_SIZE, label: 'Panel of another size' },
  ]
}
