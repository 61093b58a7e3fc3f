import { afterEach, beforeEach, expect, test, vi } from 'vitest'
import { adalight } from '@main/devices/adalight'
import { Device } from '@main/devices/device'

beforeEach(() => void vi.useFakeTimers())
afterEach(() => void vi.useRealTimers())

/** A 16x16 device behind a driver that accepts any amount at once, on an 11,520 byte/s wire. */
async function slowDevice(write?) {
  const arrivals = []
  const link = {
    name: 'Slow',
    bytesPerSecond: 11_520,
    write:
      write ??
      (async (bytes) => {
        const start = Math.max(performance.now(), arrivals.at(-1)?.at ?? 0)
        arrivals.push({ at: start + bytes.length / 11.52, level: bytes[6] })
      }),
    close: vi.fn(async () => {}),
  }
  const device = new Device('slow', adalight, async () => link, 256)
  await device.open()
  const stream = async (level, frames) => {
    for (let frame = 0; frame < frames; frame++) {
      device.show(new Uint8Array(768).fill(level))
      await vi.advanceTimersByTimeAsync(1000 / 60)
    }
  }
  return { device, link, arrivals, stream }
}

test('a slow device loses frames, builds no backlog, and is dark within 200 ms', async () => {
  const { device, arrivals, stream } = await slowDevice()
  await stream(9, 600)
  expect(device.state.fps).toBe(15)
  expect(device.state.droppedFrames).toBeGreaterThan(440)

  const blackoutAt = performance.now()
  await stream(0, 20)
  expect(arrivals.find(({ level }) => level === 0).at - blackoutAt).toBeLessThan(200)
})

test('a device that has stopped reading cannot hold up quitting', async () => {
  const write = vi.fn(() => new Promise(() => {}))
  const { device, link, stream } = await slowDevice(write)
  await stream(9, 60)
  const closed = device.close()
  await vi.advanceTimersByTimeAsync(5500)
  await closed
  expect(write).toHaveBeenCalledOnce()
  expect(link.close).toHaveBeenCalledOnce()
})

test('a layout too large for the protocol darkens the device and says why', async () => {
  const { device, arrivals, stream } = await slowDevice()
  await stream(9, 10)
  device.show(new Uint8Array(3 * 70_000).fill(9))
  await vi.advanceTimersByTimeAsync(500)
  expect(arrivals.at(-1).level).toBe(0)
  expect(device.state.problem).toBe(
    'Adalight carries at most 65536 LEDs, and this layout has 70000',
  )
})
