import { SerialPort } from 'serialport'
import { afterEach, expect, test, vi } from 'vitest'
import { openPty } from '../../support/pty'
import { hex } from '../../support/shows'
import { pausedStudio, plugIn, SNAKING_COLUMNS, solidStudio } from './rig'

afterEach(() => void vi.restoreAllMocks())

const MATRIX = { count: 64, matrix: { w: 8, h: 8 } }
const BAUD_COMMANDS = { 0xb0: 115_200, 0xb5: 921_600 }

function answerWith(leds) {
  const seg = Array(8).fill({ n: 'x'.repeat(300) })
  return `${JSON.stringify({ state: { seg }, info: { leds, name: 'Desk' } })}\r\n`
}

/**
 * A WLED that has been running for a while, so never greets. It gives its `answers` to JSON in turn,
 * and then the last again. What comes at another baud rate, or while it is answering, is misheard.
 */
async function serialWled(...answers: string[]) {
  const pty = await openPty()
  const update = vi.spyOn(SerialPort.prototype, 'update')
  const portBaud = () => update.mock.lastCall?.[0].baudRate ?? 115_200
  const wled = { path: pty.path, baud: 115_200, frames: [], misheard: 0, asked: 0 }
  let unread = Buffer.alloc(0)
  let isAnswering = false

  function answerJson() {
    const answer = answers[wled.asked++] ?? answers.at(-1)
    isAnswering = true
    pty.send(answer.slice(0, 1000))
    setTimeout(() => {
      isAnswering = false
      pty.send(answer.slice(1000))
    }, 100)
  }

  function lengthOfNext() {
    if (unread[0] === 0x41) return unread.length < 6 ? 6 : 9 + 3 * unread.readUInt16BE(3)
    // WLED discards the byte that follows the JSON.
    return unread[0] === 0x7b ? '{"v":true}'.length + 1 : 1
  }

  pty.output.on('data', (bytes) => {
    if (portBaud() !== wled.baud || isAnswering) return void wled.misheard++
    unread = Buffer.concat([unread, bytes])
    while (unread.length >= lengthOfNext()) {
      const message = unread.subarray(0, lengthOfNext())
      unread = unread.subarray(message.length)
      if (message[0] === 0x41) wled.frames.push(`${hex(message.subarray(6))} at ${wled.baud}`)
      else if (message[0] === 0x76) pty.send('WLED 2507300\r\n')
      else if (String(message).startsWith('{"v":true}')) answerJson()
      else if (!BAUD_COMMANDS[message[0]]) wled.misheard++
      else pty.send(`Baud is now ${(wled.baud = BAUD_COMMANDS[message[0]])}\r\n`)
    }
  })
  return wled
}

const gridOf = async (call) => hex((await call('nextFrame', { after: 0, view: 'grid' })).rgb)

test('WLED is recognised, sped up without a misheard byte, and left at its usual rate', async () => {
  const wled = await serialWled(answerWith({ count: 30 }))
  const { connect, devices, studio } = await solidStudio()
  await connect(`adalight:${wled.path}`)
  await expect.poll(() => wled.frames).toContain('ff8000ff8000 at 921600')
  expect(await devices()).toMatchObject([
    { name: expect.stringMatching(/^WLED on /), ownLayout: '30x1', wiresItself: false },
  ])
  await studio.close()
  expect(wled).toMatchObject({ baud: 115_200, misheard: 0, asked: 1 })
  expect(wled.frames.at(-1)).toBe('000000000000 at 921600')
})

test.each([
  ['a serial adapter', { vendorId: '1a86', productId: '7523' }, 921_600],
  ['its own USB', { vendorId: '303a', productId: '1001' }, 115_200],
])('a matrix on %s is sent plain rows whatever the wiring', async (_name, usb, baud) => {
  const wled = await serialWled(answerWith(MATRIX))
  plugIn([wled, usb])
  const { connect, call, devices, preview } = await pausedStudio(SNAKING_COLUMNS)
  await connect(`adalight:${wled.path}`)
  const rows = await gridOf(call)
  expect(rows).not.toBe(hex(preview()))
  await expect.poll(() => wled.frames.at(-1)).toBe(`${rows} at ${baud}`)
  expect(await devices()).toMatchObject([{ ownLayout: '8x8', wiresItself: true, problem: null }])
  expect(wled).toMatchObject({ misheard: 0, asked: 1 })
})

test('after a garbled answer, or one that makes no sense, WLED is asked again', async () => {
  const garbled = answerWith(MATRIX).replace('"leds":{', '"leds":')
  const wled = await serialWled(garbled, answerWith({ count: -1 }), answerWith(MATRIX))
  const { connect, devices } = await solidStudio('8x8')
  await connect(`adalight:${wled.path}`)
  await expect.poll(devices).toMatchObject([{ status: 'connected', ownLayout: '8x8' }])
  expect(wled).toMatchObject({ misheard: 0, asked: 3 })
})

test('a receiver that is not WLED is never asked for its size, nor believed about it', async () => {
  const pty = await openPty()
  const { connect, devices } = await solidStudio()
  await connect(`adalight:${pty.path}`)
  pty.send(`Ada\n${answerWith(MATRIX)}`)
  await expect.poll(() => pty.received().filter((byte) => byte === 0x76).length).toBeGreaterThan(1)
  expect(new Set(pty.frames().map(hex))).toEqual(new Set(['ff8000ff8000']))
  expect(await devices()).toMatchObject([{ ownLayout: null }])
})

test('with a baud rate given, nothing but frames is sent, even to WLED', async () => {
  const pty = await openPty()
  const { connect, devices } = await solidStudio()
  await connect(`adalight:${pty.path}?baud=115200`)
  pty.send('WLED 2507300\r\n')
  await expect.poll(devices).toMatchObject([{ name: expect.stringMatching(/^WLED on /) }])
  const before = pty.frames().length
  await expect.poll(() => pty.frames().length).toBeGreaterThan(before + 5)
  expect(pty.received().includes('v')).toBe(false)
})
