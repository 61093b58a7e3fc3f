import { execFileSync } from 'node:child_process'
import { writeFileSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { Canvas } from '@shared/kernel/canvas'
import { Inputs } from '@shared/kernel/inputs'
import { hash } from '@shared/kernel/random'
import { scratchFolder } from '../../support/cli'

const NOTHING = 0
export const TILT = 1
export const ACTION = 2
export const SET = 3

/**
 * `script` has one entry a step: nothing, `[TILT, x, y, z]`, `[ACTION, action, x, y]`, or
 * `[SET, a parameter's place, value, 0]`.
 */
export function framesInStudio({ effect, stage, params: first, seed, script }) {
  const params = { ...first }
  const kernel = new effect.kernel(stage, params, seed)
  const canvas = new Canvas(stage)
  return script.map(([kind, ...values] = [NOTHING], step) => {
    const inputs = new Inputs()
    if (kind === TILT) inputs.setTilt(...values)
    if (kind === ACTION) inputs.addAction(...values)
    if (kind === SET) {
      params[Object.keys(params).sort()[values[0]]] = values[1]
      kernel.configure?.()
    }
    kernel.tick(step, inputs)
    kernel.draw(canvas)
    return canvas.pixels.reduce((sum, pixel) => hash(sum, pixel), 0)
  })
}

function encode(value) {
  if (!ArrayBuffer.isView(value)) return Buffer.from(Int32Array.of(Number(value)).buffer)
  const bytes = Buffer.from(value.buffer, value.byteOffset, value.byteLength)
  return Buffer.concat([encode(value.length), encode(value.BYTES_PER_ELEMENT), bytes])
}

/** Compiles a translation with checks on every access, and gives the function that runs cases. */
export function compileNative({ header, source, effectIds }) {
  const folder = scratchFolder()
  const program = join(folder, 'run')
  writeFileSync(join(folder, 'kernels.h'), header)
  writeFileSync(join(folder, 'kernels.c'), source)
  execFileSync('gcc', [
    ...['-std=gnu11', '-O1', '-fwrapv', '-fsanitize=address,integer-divide-by-zero'],
    ...['-fno-sanitize-recover', `-I${folder}`, `-I${resolve('resources/firmware')}`],
    ...[join(folder, 'kernels.c'), join(import.meta.dirname, 'run-kernels.c'), '-o', program],
  ])

  return (cases) => {
    const values = cases.flatMap(({ effect, stage, params, seed, script }) => {
      const keys = Object.keys(params).sort()
      return [
        effectIds.indexOf(effect.id),
        ...[stage.width, stage.height, stage.ringSize, stage.spots, stage.ringPixels],
        ...[keys.length, ...keys.map((key) => params[key]), seed, script.length],
        ...script.flatMap((entry = [NOTHING, 0, 0, 0]) => entry),
      ]
    })
    const input = Buffer.concat(values.map(encode))
    const env = { ASAN_OPTIONS: 'detect_leaks=0' }
    const lines = execFileSync(program, { input, env, encoding: 'utf8' }).trim().split('\n')
    return lines.map((line) => line.trim().split(' ').map(Number))
  }
}
