import { readdirSync } from 'node:fs'
import { readExample } from '@main/studio/show-files'
import { expect, test } from 'vitest'
import { EXAMPLE_IDS } from '@shared/examples'
import { resolveLayout } from '@shared/layout/resolve'
import { Engine } from '@shared/player/engine'
import { EMPTY_SHOW } from '@shared/show/show'
import { startStudio } from '../../support/studio'

test('every example is listed, and keeps the safe current limit', async () => {
  const files = EXAMPLE_IDS.map((id) => `${id}.ledshow`)
  expect(readdirSync('resources/examples').sort()).toEqual(files.sort())
  for (const id of EXAMPLE_IDS) {
    expect((await readExample(id)).output.maxMilliamps).toBe(EMPTY_SHOW.output.maxMilliamps)
  }
})

test('an example opens as a copy, guards its edits and is recovered under its name', async () => {
  const first = await startStudio()
  expect(first.document().welcome).toBe(true)
  await first.call('openExample', { example: 'sand-wing' })
  expect(first.document()).toMatchObject({ path: null, dirty: false, welcome: false })
  await first.edit({ type: 'setShow', fps: 25 })
  await expect(first.call('openExample', { example: 'glasses' })).rejects.toThrow('unsaved edits')
  await first.studio.close()

  const second = await startStudio(undefined, first.folder)
  expect(second.document()).toMatchObject({ name: 'Pocket beach', recovered: true, welcome: false })
})

/** The most flashes in any one second: rises and falls of the mean light by a tenth of full. */
function mostFlashes(light: number[], fps: number) {
  const turns = []
  let [extreme, way] = [light[0], 0]
  light.forEach((level, frame) => {
    const change = level - extreme
    if (change * way > 0) extreme = level
    else if (Math.abs(change) >= 0.1) {
      ;[extreme, way] = [level, Math.sign(change)]
      turns.push(frame)
    }
  })
  return Math.max(
    0,
    ...turns.map((from) => turns.filter((at) => at >= from && at < from + fps).length / 2),
  )
}

test('the count of flashes sees a strobe', () => {
  expect(
    mostFlashes(
      Array.from({ length: 80 }, (_, frame) => (frame >> 2) % 2),
      40,
    ),
  ).toBe(5)
})

test.each(EXAMPLE_IDS)('%s never flashes more than three times a second', async (id) => {
  const show = await readExample(id)
  const isScreen = resolveLayout(show.layout).form === 'screen'
  const output = { ...show.output, gamma: 2.2, maxMilliamps: null }
  const engine = new Engine({ ...show, output, layout: isScreen ? '48x32' : show.layout })
  const light = Array.from({ length: engine.player.timeline.frameCount }, (_, frame) => {
    const { levels } = engine.render(frame)
    return levels.reduce((sum, level) => sum + level, 0) / (255 * levels.length)
  })
  expect(mostFlashes(light, show.fps)).toBeLessThanOrEqual(3)
})
