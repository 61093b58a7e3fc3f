import { expect, test } from 'vitest'
import { parseNumber, valueAfterKey } from '../../../src-renderer/kit/numbers'

const SECONDS = { min: 0.01, max: 5000, decimals: 3, unit: 's' }
const SPEED = { min: 10, max: 400, unit: '%' }

test.each(['1.5', '1,5', ' +1.50 ', '1.5 S'])('%j is read as one and a half seconds', (typed) => {
  expect(parseNumber(typed, SECONDS)).toEqual({ value: 1.5 })
})

test.each(['', 'soon', '0', '5001', '1.2.3', '2 min', '0x10', '2,000'])(
  '%j is refused with the range',
  (typed) => {
    expect(parseNumber(typed, SECONDS)).toEqual({ error: 'Enter a number from 0.01 to 5000' })
  },
)

test('a fraction is refused where a whole number is wanted', () => {
  expect(parseNumber('50.5', SPEED)).toEqual({ error: 'Enter a whole number from 10 to 400' })
})

test('keys step a slider and stop at its ends', () => {
  const after = (key, shiftKey = false) => valueAfterKey({ key, shiftKey }, 395, SPEED)
  expect([after('ArrowLeft'), after('ArrowDown', true), after('PageUp'), after('Home')]).toEqual([
    394, 385, 400, 10,
  ])
  expect(after('a')).toBeUndefined()
})
