import { expect, test } from 'vitest'
import { resolveLayout } from '@shared/layout/resolve'
import { boardsFor } from '../../../src-renderer/export/targets'

test('only the boards that can show a layout are offered', () => {
  const offered = ['eyelights', '18x5', 'tft-480x320'].map((spec) => boardsFor(resolveLayout(spec)))
  expect(offered).toEqual([['eyelights'], ['pico'], []])
})
