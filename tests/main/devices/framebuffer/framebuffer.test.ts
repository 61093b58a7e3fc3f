import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, it, onTestFinished } from 'vitest'
import { z } from 'zod'
import { framebufferDriver } from '@main/devices/framebuffer/framebuffer-driver'
import { listFramebuffers, readGeometry } from '@main/devices/framebuffer/geometry'
import { screenError } from '@main/devices/framebuffer/screen-file'
import { scratchFolder, showFile } from '../../../support/cli'
import { openPty } from '../../../support/pty'
import { hex } from '../../../support/shows'

const RED_AND_BLUE = { width: 2, height: 1, rgb: Uint8Array.of(255, 0, 0, 0, 0, 255) }

const plainFile = (text = '') => showFile(text, 'screen')

async function open(address, options = {}) {
  const parsed = z.object(framebufferDriver.options).parse(options)
  const screen = await framebufferDriver.open({ address, options: parsed })
  onTestFinished(screen.abandon)
  return screen
}

function sysfs(files, folder = scratchFolder()) {
  mkdirSync(folder, { recursive: true })
  for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, name), `${text}\n`)
  return folder
}

describe('the framebuffer driver', () => {
  it('centres whole pixels at 16 bits, leaves the padding alone, and ends blank', async () => {
    const path = plainFile('w'.repeat(14 * 4))
    const screen = await open(path, { size: '6x4', bpp: '16', stride: '14' })
    await screen.send(RED_AND_BLUE)
    const lit = `${'00f8'.repeat(3)}${'1f00'.repeat(3)}7777`
    const dark = `${'0000'.repeat(6)}7777`
    expect(hex(readFileSync(path))).toBe(lit.repeat(3) + dark)
    await screen.close()
    expect(hex(readFileSync(path))).toBe(dark.repeat(4))
  })

  it.each([
    ['false', '0000ffffff0000ff'],
    ['true', 'ff0000ff0000ffff'],
  ])('writes 32 bits with swap=%s', async (swap, bytes) => {
    const path = plainFile()
    await (await open(path, { size: '2x1', swap })).send(RED_AND_BLUE)
    expect(hex(readFileSync(path))).toBe(bytes)
  })

  it('shrinks a picture that is too large, and wipes what the last layout left', async () => {
    const path = plainFile()
    const screen = await open(path, { size: '2x3', bpp: '16' })
    await screen.send({ width: 2, height: 3, rgb: new Uint8Array(18).fill(255) })
    const rgb = Uint8Array.from({ length: 24 }, (_, at) => (at % 12 < 6 ? 255 : 0))
    await screen.send({ width: 4, height: 2, rgb })
    expect(hex(readFileSync(path))).toBe('00000000ffff000000000000')
  })

  it('neither overwrites an ordinary file unasked nor creates one', async () => {
    const path = plainFile('my notes')
    await expect(open(path, { bpp: '16' })).rejects.toThrow('it is not a framebuffer')
    await expect(open(path, { size: '8x8', stride: '8' })).rejects.toThrow('stride of 8 bytes')
    await expect(open(path, { size: '8x8', console: path })).rejects.toThrow('not a terminal')
    expect(readFileSync(path, 'utf8')).toBe('my notes')
    await expect(open(`${path}2`, { size: '8x8' })).rejects.toThrow('no such framebuffer')
    expect(existsSync(`${path}2`)).toBe(false)
  })

  it('refuses a device of another kind, even with a size', async () => {
    const { path } = await openPty()
    await expect(open(path, { size: '8x8' })).rejects.toThrow('it is not a framebuffer')
  })

  it('says how to get permission', () => {
    expect(screenError('/dev/fb0', { code: 'EACCES' }).message).toContain('usermod -aG video')
  })
})

describe('framebuffers in sysfs', () => {
  const doubleBuffered = {
    virtual_size: '1376,1536',
    mode: '',
    modes: 'U:1366x768p-0\nU:640x480p-60',
    pan: '2,768',
    bits_per_pixel: 16,
    stride: 2816,
  }

  it('are drawn on where they are visible', async () => {
    expect(await readGeometry('fb0', sysfs(doubleBuffered), {})).toEqual({
      width: 1366,
      height: 768,
      bitsPerPixel: 16,
      stride: 2816,
      offset: 768 * 2816 + 4,
    })
  })

  it('are listed with their size, or with why they cannot be used', async () => {
    const graphics = scratchFolder()
    sysfs({ ...doubleBuffered, mode: 'U:640x480p-60' }, join(graphics, 'fb0'))
    sysfs({ virtual_size: '320,240', bits_per_pixel: 8 }, join(graphics, 'fb1'))
    sysfs({}, join(graphics, 'fbcon'))
    expect(await listFramebuffers(graphics)).toEqual([
      { path: '/dev/fb0', name: 'Screen, 640×480', unusable: null },
      { path: '/dev/fb1', name: 'Screen', unusable: expect.stringContaining('fbset -depth 16') },
    ])
  })
})
