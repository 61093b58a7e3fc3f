import { expect, it } from 'vitest'
import { scene } from '../support/shows'
import { boardShow, inStudio, play } from './exported'

it.each(['eyelights', '16x16'])(
  'scrolls other alphabets live on %s, as in the studio',
  (layout) => {
    const params = { text: 'Grüße ñ Привет 你好 '.repeat(20), fill: 'along', speed: 330 }
    const show = boardShow(layout, [scene(60, { effect: 'text', params })])
    const { plan, frames } = play(show)
    const expected = inStudio(show, 12)
    expect(new Set(expected).size).toBe(12)
    expect(frames(12)).toEqual(expected)
    expect(plan.scenes.map(({ reason }) => reason ?? null)).toEqual([null])
  },
)
