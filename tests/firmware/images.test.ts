import { readFileSync } from 'node:fs'
import { BOARD_IDS } from '@shared/boards'
import { describe, expect, it } from 'vitest'
import manifest from '../../resources/firmware/images/manifest.json'
import {
  compileImage,
  COMPILER,
  compilerVersion,
  hashSources,
  sha256,
} from '../../resources/firmware/toolchain'
import { isInstalled } from './recordings'

const hasSameCompiler = isInstalled(COMPILER) && compilerVersion() === manifest.compiler

describe.each(BOARD_IDS)('the built image for %s', (board) => {
  const image = sha256(readFileSync(`resources/firmware/images/${board}.bin`))

  it("comes from today's sources and flags", () => {
    const today = { sources: hashSources(board), image }
    expect(manifest.images[board], 'Run `npm run firmware`').toEqual(today)
  })

  it.skipIf(!hasSameCompiler)(`is rebuilt byte for byte by ${manifest.compiler}`, () => {
    expect(sha256(compileImage(board))).toBe(image)
  })
})
