import { expect, test } from 'vitest'
import { formatRanges, parseRanges } from '../../../src-renderer/layout/led-ranges'

test('typed ranges are tidied', () => {
  expect(formatRanges(parseRanges('7 5 - 6, 0,0', 8))).toBe('0, 5-7')
  expect(parseRanges(' ', 8)).toEqual([])
})

test.each(['8', '3-1', 'one', '1.5'])('%s is not a list of eight LEDs', (text) => {
  expect(parseRanges(text, 8)).toBeUndefined()
})
