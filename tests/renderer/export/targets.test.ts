import { expect, test } from 'vitest'
import { resolveLayout } from '@shared/layout/resolve'
import { boardsFor } from '../../../src-renderer/export/targets'

test('only the boards that can show a layout are offered', () => {
  const offered = (spec) => boardsFor(resolveLayout(spec))
  expect(offered('eyelights')).toEqual(['eyelights'])
  expect(offered('18x5')).toContain('pico')
  expect(offered('18x5')).not.toContain('eyelights')
  expect(offered('tft-480x320')).toEqual([])
})
