import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { readFileSync } from 'node:fs'
import { describe, expect, it, onTestFinished } from 'vitest'
import { Uno } from '../firmware/uno/uno'
import { wrongPixels } from '../firmware/uno/wrong-pixels'
import { CLI, scratchFolder, showFile } from '../support/cli'
import { openPty } from '../support/pty'
import { hex, OUTPUT_OFF, scene, solid } from '../support/shows'

const [HIDE, SHOW] = ['\x1b[?25l', '\x1b[?25h']

function playOrange(target: string) {
  const show = showFile({
    layout: '4x4',
    output: OUTPUT_OFF,
    playlist: [scene(9, solid('#ff8000'))],
  })
  const env = { ...process.env, EMBERLOOM_HOME: scratchFolder() }
  const player = spawn(process.execPath, [CLI, 'play', show, '--to', target], { env })
  onTestFinished(() => void player.kill('SIGKILL'))
  const exited = once(player, 'exit')
  return async (signal) => {
    player.kill(signal)
    return (await exited)[0]
  }
}

describe('emberloom play', () => {
  it.each(['SIGTERM', 'SIGKILL'])(
    'draws on fb: and gives the cursor back on %s',
    async (signal) => {
      const [terminal, screen] = [await openPty(), showFile('', 'screen')]
      const stop = playOrange(`fb:${screen}?size=8x8&bpp=16&console=${terminal.path}`)
      await expect.poll(() => hex(readFileSync(screen))).toBe('00fc'.repeat(64))
      await expect.poll(() => String(terminal.received())).toBe(HIDE)
      await stop(signal)
      await expect.poll(() => String(terminal.received())).toBe(HIDE + SHOW)
      expect(hex(readFileSync(screen))).toBe((signal === 'SIGTERM' ? '0000' : '00fc').repeat(64))
    },
  )

  it('draws on an Uno at tft: and leaves it dark', async () => {
    const [port, uno] = [await openPty(), new Uno()]
    // Already running, as an Uno is whose port does not reset it.
    uno.runUntil(2000)
    uno.onByte = (byte) => port.send(Uint8Array.of(byte))
    let forwarded = 0
    const clock = setInterval(() => {
      const bytes = port.received().subarray(forwarded)
      forwarded += bytes.length
      uno.send(bytes, uno.now)
      if (forwarded > 0) uno.runUntil(uno.now + 40)
    })
    onTestFinished(() => clearInterval(clock))

    const stop = playOrange(`tft:${port.path}`)
    const orange = { width: 1, height: 1, rgb: [255, 128, 0] }
    await expect.poll(() => wrongPixels(uno.display, orange, 320), { interval: 200 }).toBe(0)
    expect(await stop('SIGINT')).toBe(0)
    expect(uno.display.picture.some(Boolean)).toBe(false)
  })
})
