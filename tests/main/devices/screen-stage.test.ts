import { readFileSync } from 'node:fs'
import { describe, expect, it } from 'vitest'
import { showFile } from '../../support/cli'
import { scene, solid } from '../../support/shows'
import { startStudio } from '../../support/studio'
import { udpReceiver } from './rig'

async function orangeOnScreen(layout: string, output = {}) {
  const playlist = [scene(60, solid('#ff8040'))]
  const rig = await startStudio(showFile({ layout, output, playlist }))
  const path = showFile('', 'screen')
  await rig.call('connect', { target: `fb:${path}?size=32x24` })
  const middle = (12 * 32 + 16) * 4
  const shown = () => [...readFileSync(path).subarray(middle, middle + 3)].reverse()
  return { ...rig, shown }
}

describe('a screen', () => {
  it.each(['16x16', '320x240', 'screen-320x240'])(
    'shows the colours as drawn on %s',
    async (layout) => {
      const { shown } = await orangeOnScreen(layout)
      await expect.poll(shown).toEqual([255, 128, 64])
    },
  )

  it("follows the show's brightness, its own gamma and a blackout", async () => {
    const { shown, call } = await orangeOnScreen('16x16', { brightness: 0.5, gamma: 2 })
    await expect.poll(shown).toEqual([128, 32, 8])
    await call('setTransport', { blackout: true })
    await expect.poll(shown).toEqual([0, 0, 0])
  })

  it('leaves the LEDs beside it within their current limit', async () => {
    const [leds, { shown, call }] = [await udpReceiver(), await orangeOnScreen('16x16')]
    await call('connect', { target: `ddp://${leds.address}` })
    await expect.poll(shown).toEqual([255, 128, 64])
    await expect.poll(() => leds.frames().length).toBeGreaterThan(0)
    const milliamps = (leds.frames()[0].reduce((sum, level) => sum + level) / 255) * 20
    expect(milliamps).toBeGreaterThan(400)
    expect(milliamps).toBeLessThanOrEqual(500)
  })
})
