import { expect, test } from 'vitest'
import {
  highestFrameRate,
  isTargetOnPort,
  serialTarget,
} from '../../../src-renderer/devices/adalight'

test('115,200 baud carries the glasses at 32.5 frames a second', () => {
  expect(highestFrameRate(115_200, 116)).toBeCloseTo(32.5, 1)
})

test('a port is not mistaken for one whose name starts the same', () => {
  const target = serialTarget('COM10', 115_200)
  expect([isTargetOnPort(target, 'COM10'), isTargetOnPort(target, 'COM1')]).toEqual([true, false])
})
