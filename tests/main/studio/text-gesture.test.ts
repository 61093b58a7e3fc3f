import { expect, test } from 'vitest'
import { showFile } from '../../support/cli'
import { scene } from '../../support/shows'
import { startStudio } from '../../support/studio'

const LONG = 'Welcome to the night market! Hot food, cold drinks and live music until 2 am'

test.each([
  [15, 'Hi', LONG],
  [8, LONG, 'Hi'],
])(
  'a scene of %i s keeps its length when typing ends where it began',
  async (seconds, text, via) => {
    const playlist = [scene(seconds, { effect: 'text', params: { text } })]
    const { edit, document } = await startStudio(showFile({ layout: '20x10', playlist }))
    const layerId = document().show.playlist[0].layers[0].id
    for (const value of [via, text])
      await edit({ type: 'setParam', layerId, key: 'text', value }, 'typing')
    expect(document().show.playlist[0].seconds).toBe(seconds)
  },
)
