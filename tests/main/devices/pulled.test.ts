import { expect, test } from 'vitest'
import { openPty } from '../../support/pty'
import { solidStudio } from './rig'

test('a board pulled in mid-frame is waited for, and starts again on a whole frame', async () => {
  // At 49 kB a frame is more than a pseudo-terminal holds.
  const { connect, devices } = await solidStudio('128x128', '#ff8000')
  const before = await openPty()
  const pulled = new Promise((resolve) => {
    before.output.on('data', () => before.received().length > 100 && resolve(before.unplug()))
  })
  await connect(`adalight:${before.path}?baud=2000000`)
  await pulled
  await expect.poll(devices).toMatchObject([{ status: 'reconnecting' }])

  const after = await openPty(before.path)
  await expect.poll(() => after.frames().length).toBeGreaterThan(0)
  expect(after.frames()[0].equals(Buffer.alloc(3 * 128 * 128, 'ff8000', 'hex'))).toBe(true)
})
