import { readFileSync, realpathSync } from 'node:fs'
import { SerialPort } from 'serialport'
import { afterEach, expect, test, vi } from 'vitest'
import { encodeAdalight } from '@main/devices/controllers/adalight'
import { portError } from '@main/devices/port-errors'
import { parseTarget } from '@main/devices/target'
import { showFile } from '../../support/cli'
import { isDark, openPty } from '../../support/pty'
import { hex, OUTPUT_OFF, scene, solid } from '../../support/shows'
import { startStudio } from '../../support/studio'

const still = (output = {}) =>
  showFile({
    layout: '2x1',
    output: { ...OUTPUT_OFF, ...output },
    playlist: [scene(1, solid('#ff8000'))],
  })
const devicesOf = async (call) => (await call('getState')).devices

afterEach(() => void vi.restoreAllMocks())

test('an Adalight packet counts its LEDs from zero', () => {
  expect(hex(encodeAdalight(Uint8Array.of(255, 0, 0, 0, 128, 255)))).toBe(
    '416461000154ff00000080ff',
  )
})

test.each([
  ['COM3', 'must be adalight:PATH'],
  ['adalight:', 'must be adalight:PATH'],
  ['adalight:COM3?baud=1200', 'baud ("1200") must be a whole number from 9600'],
  ['ddp://', 'must be ddp://HOST'],
  ['ddp://127.0.0.1:70000', 'must be ddp://HOST'],
  ['constructor:x', 'The kinds: adalight'],
  ['sacn://127.0.0.1?universe=0', 'from 1 to 63999'],
  ['ddp://127.0.0.1?area=0,0,0,4', 'must be X,Y,WIDTH,HEIGHT'],
  ['ddp://127.0.0.1?leds=9-2', 'must be FIRST-LAST'],
  ['ddp://127.0.0.1?leds=1-2&area=0,0,1,1', 'not both'],
  ['adalight:COM3?speed=9600', 'unknown option "speed"'],
])('the target %s is refused', (target, message) => {
  expect(() => parseTarget(target)).toThrow(message)
})

test('it streams in the chosen colour order, ignores chatter, and goes dark on quit', async () => {
  const pty = await openPty()
  const { call, studio } = await startStudio(still({ colorOrder: 'GRB' }))
  await call('connect', { target: `adalight:${pty.path}` })
  pty.send('Ada\n'.repeat(5000))
  await expect.poll(() => pty.frames().length).toBeGreaterThan(5)
  expect(hex(pty.frames()[5])).toBe('80ff0080ff00')
  await studio.close()
  await expect.poll(() => isDark(pty.frames().at(-1))).toBe(true)
})

test('the virtual device receives what the preview shows', async () => {
  const { call } = await startStudio(still())
  await call('connect', { target: 'virtual:' })
  const { rgb } = await call('nextFrame', { after: 0, view: 'leds' })
  await expect.poll(async () => hex(await call('virtualLeds'))).toBe('ff8000ff8000')
  expect(hex(rgb)).toBe('ff8000ff8000')
})

test('a board is listed unopened, says when it is unplugged, and resumes under its new port name', async () => {
  const [before, after] = [await openPty(), await openPty()]
  const plugIn = (...ptys) =>
    vi.spyOn(SerialPort, 'list').mockResolvedValue(
      ptys.map(({ path }) => ({
        path: realpathSync(path),
        vendorId: '2E8A',
        productId: '000A',
        serialNumber: 'E66',
      })),
    )
  plugIn(before)
  const open = vi.spyOn(SerialPort.prototype, 'open')
  const { call } = await startStudio(still())
  expect(await call('listPorts')).toMatchObject([{ name: 'Raspberry Pi Pico', ignoresBaud: true }])
  expect(open).not.toHaveBeenCalled()
  await call('connect', { target: `adalight:${before.path}` })
  expect(open).toHaveBeenCalledOnce()

  plugIn()
  await before.unplug()
  await expect
    .poll(() => devicesOf(call))
    .toMatchObject([{ status: 'reconnecting', problem: 'Raspberry Pi Pico is unplugged' }])

  plugIn(after)
  await expect.poll(() => after.frames().map(hex)).toContain('ff8000ff8000')
  expect(await devicesOf(call)).toMatchObject([{ status: 'connected', problem: null }])
})

test('a busy port, a missing one and an ordinary file are refused, and nothing changes', async () => {
  const pty = await openPty()
  const owner = await startStudio(still())
  await owner.call('connect', { target: `adalight:${pty.path}` })
  const { call } = await startStudio(still())
  const connect = (path) => call('connect', { target: `adalight:${path}` })
  const file = showFile('mine')

  await expect(connect(pty.path)).rejects.toThrow(`Cannot open ${pty.path}: it is busy`)
  await expect(connect(`${pty.path}9`)).rejects.toThrow('there is no such port')
  await expect(connect(file)).rejects.toThrow('it is not a serial port')
  expect(readFileSync(file, 'utf8')).toBe('mine')
  expect(await devicesOf(call)).toEqual([])
})

test('a forbidden port says how to get access', () => {
  const denied = new Error('Error: Permission denied, cannot open /dev/clock0')
  expect(portError('/dev/clock0', denied, 'linux').message).toMatch(/permission is denied.*dialout/)
})
