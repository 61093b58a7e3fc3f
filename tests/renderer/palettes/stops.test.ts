import { expect, test } from 'vitest'
import { addStop, moveStop } from '../../../src-renderer/palettes/stops'

const STOPS = [
  { at: 20, color: '#000000' },
  { at: 60, color: '#0080fe' },
]

test('a new stop takes the colour that is already at its place', () => {
  const added = [0, 40, 100].map((at) => addStop(STOPS, at))
  expect(added.map(({ stops, index }) => [index, stops[index].color])).toEqual([
    [0, '#000000'],
    [1, '#00407f'],
    [2, '#0080fe'],
  ])
})

test('a stop moves no further than its neighbour or the end', () => {
  expect([moveStop(STOPS, 0, 90)[0].at, moveStop(STOPS, 1, 130)[1].at]).toEqual([60, 100])
})
