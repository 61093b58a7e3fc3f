import { expect, test } from 'vitest'
import { openPty } from '../../support/pty'
import { plugIn, solidStudio } from './rig'

const ADAPTER = { vendorId: '0403', productId: '6001', serialNumber: 'A1' }

test.each(['the same', 'another'])(
  'a board pulled in mid-frame says so, and starts again on a whole frame under %s name',
  async (name) => {
    // At 49 kB a frame is more than a pseudo-terminal holds.
    const { connect, devices } = await solidStudio('128x128', '#ff8000')
    const before = await openPty()
    const isRenamed = name === 'another'
    // Opened now, so that the system cannot give it the first one's name.
    const other = isRenamed ? await openPty() : undefined
    if (isRenamed) plugIn([before, ADAPTER])
    const pulled = new Promise((resolve) => {
      before.output.on('data', () => before.received().length > 100 && resolve(before.unplug()))
    })
    await connect(`adalight:${before.path}?baud=2000000`)
    await pulled
    await expect
      .poll(devices)
      .toMatchObject([
        { status: 'reconnecting', problem: expect.stringMatching(/unplugged|no such port/) },
      ])

    const after = other ?? (await openPty(before.path))
    if (isRenamed) plugIn([after, ADAPTER])
    await expect.poll(() => after.frames().length).toBeGreaterThan(0)
    expect(after.frames()[0].equals(Buffer.alloc(3 * 128 * 128, 'ff8000', 'hex'))).toBe(true)
  },
)
