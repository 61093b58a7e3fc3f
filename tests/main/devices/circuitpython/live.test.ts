import { realpathSync } from 'node:fs'
import { expect, it, onTestFinished, vi } from 'vitest'
import { listPorts } from '@main/devices/ports'
import { Action } from '@shared/kernel/inputs'
import { openPty } from '../../../support/pty'
import { startStudio } from '../../../support/studio'
import { bootBoard, GLASSES_BOOT_OUT, mountCircuitPy } from './board'

vi.mock('@main/devices/ports', () => ({ listPorts: vi.fn(async () => []) }))

const NAME = 'LED Glasses Driver (CircuitPython)'

function listAsOneBoard(...ptys) {
  const info = { name: NAME, serialNumber: '0123', ignoresBaud: true, unusable: null }
  vi.mocked(listPorts).mockResolvedValue(ptys.map(({ path }) => ({ path, ...info })))
}

/** The board's two ports. `findBoard` follows links, so they go by their real names. */
async function plugIn(drive: string) {
  const [console, data] = (await Promise.all([openPty(), openPty()])).map((pty) => ({
    ...pty,
    path: realpathSync(pty.path),
  }))
  const board = await bootBoard(drive)
  let taken = 0
  const loop = setInterval(() => {
    const received = data.received()
    board.send(received.subarray(taken))
    taken = received.length
    board.run()
    if (board.said) data.send(board.said)
    board.said = ''
  }, 5)
  onTestFinished(() => clearInterval(loop))
  const unplug = async () => {
    clearInterval(loop)
    listAsOneBoard()
    await Promise.all([console.unplug(), data.unplug()])
  }
  return { board, console, data, unplug }
}

it('sets the glasses up, finds their data port, streams, hears them and finds them again', async () => {
  const drive = mountCircuitPy(GLASSES_BOOT_OUT)
  const { studio, call } = await startStudio('resources/examples/glasses.ledshow')
  const shown = new Set<string>()
  studio.scheduler.on('frame', ({ levels }) => shown.add(Buffer.from(levels).toString('hex')))
  const inputs = vi.spyOn(studio.scheduler, 'addInput')
  const skip = vi.spyOn(studio.scheduler, 'skipScene')
  const litFrames = ({ panel }) => panel.frames.filter(({ bytes }) => bytes.some(Boolean))
  await call('setUpCircuitPython', { drive })

  const first = await plugIn(drive)
  listAsOneBoard(first.console, first.data)
  const target = `circuitpython:${first.console.path}`
  await call('connect', { target })
  expect((await call('getState')).devices).toMatchObject([
    { name: NAME, player: { board: 'eyelights', ledCount: 116 } },
  ])
  await expect.poll(() => litFrames(first.board).length).toBeGreaterThan(10)
  for (const { bytes } of litFrames(first.board)) {
    expect(shown).toContain(Buffer.from(bytes).toString('hex'))
  }

  first.board.sensor.reading = [-1000, 200, 300]
  const tilt = { type: 'tilt', x: -300, y: 1000, z: -200 }
  await vi.waitFor(() => expect(inputs).toHaveBeenCalledWith(tilt), 20_000)
  first.board.sensor.tap()
  await expect.poll(() => inputs.mock.calls.some(([e]) => e.action === Action.Tap)).toBe(true)
  first.board.isPressed = true
  first.board.run(50)
  first.board.isPressed = false
  await expect.poll(() => skip.mock.calls.length).toBe(1)

  await first.unplug()
  await expect.poll(async () => (await call('getState')).devices[0].status).toBe('reconnecting')
  const second = await plugIn(drive)
  listAsOneBoard(second.data, second.console)
  await expect.poll(() => litFrames(second.board).length).toBeGreaterThan(3)
  await call('disconnect', { target })
  await expect.poll(() => second.board.panel.isDark).toBe(true)
  for (const { console } of [first, second]) {
    expect(console.received().toString('latin1')).toMatch(/^(Ember\?)*$/)
  }
})

it.each([
  ['a console that echoes', 'Ember?\r\n>>> ', 'Set up for live preview'],
  ['a receiver with a fault', 'fault this board has no pin named D99\n', 'no pin named D99'],
])('sends no frame to %s, and says what to do', async (_, reply, advice) => {
  listAsOneBoard()
  const pty = await openPty()
  const { call } = await startStudio()
  const refused = expect(call('connect', { target: `circuitpython:${pty.path}` })).rejects.toThrow(
    advice,
  )
  await expect.poll(() => pty.received().length).toBeGreaterThan(0)
  pty.send(reply)
  await refused
  expect(pty.received().toString('latin1')).toBe('Ember?')
})
