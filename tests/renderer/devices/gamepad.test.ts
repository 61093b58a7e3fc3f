import { expect, it } from 'vitest'
import { Action } from '@shared/kernel/inputs'
import { GamepadReader } from '../../../src-renderer/devices/gamepad'

function pad(axes: number[], ...held: number[]) {
  return { axes, buttons: Array.from({ length: 17 }, (_, at) => ({ pressed: held.includes(at) })) }
}

it('tilts while the stick is pushed, and lets go at rest or when the pad is unplugged', () => {
  const reader = new GamepadReader()
  expect(reader.read([pad([0.1, 0])], 0)).toEqual([])
  expect(reader.read([pad([0, 0]), pad([1, 0])], 0)).toEqual([
    { type: 'tilt', x: 1024, y: 0, z: 0 },
  ])
  expect(reader.read([pad([1, 0])], 0)).toEqual([])
  expect(reader.read([], 0)).toEqual([{ type: 'tiltEnd' }])
})

it('repeats a held direction, but taps and drops once for each press', () => {
  const reader = new GamepadReader()
  const at = (milliseconds, ...held) =>
    reader.read([pad([], ...held)], milliseconds).map(({ action }) => action)
  expect(at(0, 2, 3, 14)).toEqual([Action.Tap, Action.Drop, Action.Left])
  expect(at(200, 2, 3, 14)).toEqual([])
  expect(at(260, 2, 3, 14)).toEqual([Action.Left])
  expect(at(270)).toEqual([])
  expect(at(280, 2)).toEqual([Action.Tap])
})
