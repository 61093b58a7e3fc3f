import { spawnSync } from 'node:child_process'
import { buildUf2, type Recording } from '@main/export/uf2/build-uf2'

export const isInstalled = (program: string) => !spawnSync(program, ['--version']).error

type Paint = (frame: number, x: number, y: number, channel: number) => number

function scramble(value: number) {
  value = Math.imul(value ^ (value >>> 16), 0x45d9f3b)
  value = Math.imul(value ^ (value >>> 16), 0x45d9f3b)
  return (value ^ (value >>> 16)) >>> 0
}

export const noise: Paint = (frame, x, y, channel) =>
  scramble(scramble(frame + 1) + (y * 8192 + x) * 3 + channel)

/** Smooth, moving and in full colour. */
export const plasma: Paint = (frame, x, y, channel) =>
  128 +
  127 * Math.sin(Math.sin(x / 5 + frame / 23) + Math.cos(y / 4 - frame / 31) * 2 + channel * 2)

/** A few colours on black, each frame shown twice. */
export const sparks: Paint = (frame, x, y, channel) => {
  const spark = scramble(x * 977 + y + (frame >> 1) + 1)
  return spark % 5 === 0 ? ((spark >> (8 + channel)) & 1) * 200 : 0
}

export function paint(painter: Paint, count: number, ledCount: number, width: number) {
  return Array.from({ length: count }, (_, frame) => paintOne(painter, frame, ledCount, width))
}

export function paintOne(painter: Paint, frame: number, ledCount: number, width: number) {
  return new Uint8Array(ledCount * 3).map((_, at) => {
    const led = Math.floor(at / 3)
    return painter(frame, led % width, Math.floor(led / width), at % 3)
  })
}

/** Exports frames, at 40 fps and looping whole unless `settings` says otherwise. */
export function record(
  board: Recording['board'],
  frames: Uint8Array[],
  settings: Partial<Recording> = {},
) {
  const ledCount = frames[0].length / 3
  const frameCount = frames.length
  return buildUf2({
    board,
    fps: 40,
    ledCount,
    width: 16,
    frameCount,
    loopFrame: 0,
    frames,
    ...settings,
  })
}
