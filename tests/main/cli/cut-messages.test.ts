import { expect, it } from 'vitest'
import { emberloom, showFile } from '../../support/cli'
import { scene } from '../../support/shows'

it('check names a scene that ends before its message, and the length that would hold it', async () => {
  const cutIn = async (seconds: number) => {
    const text = { effect: 'text', params: { text: 'Coffee and cake are upstairs' } }
    const path = showFile({ layout: '16x8', playlist: [scene(1), scene(seconds, text)] })
    return JSON.parse((await emberloom('check', path, '--json')).stdout).cutMessages
  }
  const cut = await cutIn(2)
  expect(cut).toMatchObject([{ scene: 1 }])
  expect(await cutIn(cut[0].seconds)).toEqual([])
})
