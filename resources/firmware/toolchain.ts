import { execFileSync } from 'node:child_process'
import { createHash } from 'node:crypto'
import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import crc32mpeg2 from 'crc/calculators/crc32mpeg2'
import type { BoardId } from '../../src-shared/boards'

export const FIRMWARE_FOLDER = fileURLToPath(new URL('.', import.meta.url))
export const COMPILER = 'arm-none-eabi-gcc'

// Both chips get Armv6-M code: the nRF52840's Cortex-M4 runs it, and one emulated core tests both.
const FLAGS = [
  ...['-mcpu=cortex-m0plus', '-mthumb', '-std=gnu11', '-O2', '-I.', '-Wall', '-Wextra', '-Werror'],
  ...['-ffreestanding', '-fno-strict-aliasing', '-fno-tree-loop-distribute-patterns'],
  ...['-ffunction-sections', '-fdata-sections', '-nostdlib', '-Wl,--gc-sections'],
]

interface Recipe {
  readonly chip: string
  readonly folders: readonly string[]
}

const RECIPES: Record<BoardId, Recipe> = {
  eyelights: { chip: 'nrf52840', folders: ['core', 'drivers', 'nrf52840'] },
  pico: { chip: 'rp2040', folders: ['core', 'rp2040'] },
}

export interface Manifest {
  readonly compiler: string
  /** SHA-256 of what went into each image, and of the image. */
  readonly images: Record<string, { readonly sources: string; readonly image: string }>
}

export function sha256(data: string | Uint8Array): string {
  return createHash('sha256').update(data).digest('hex')
}

export function compilerVersion(): string {
  return run(COMPILER, ['--version']).split('\n')[0]
}

export function hashSources(board: BoardId): string {
  const texts = sourcesOf(board).map((file) => readFileSync(join(FIRMWARE_FOLDER, file), 'utf8'))
  return sha256(JSON.stringify([compilerArguments(board), texts]))
}

/** The player as it lies in flash. */
export function compileImage(board: BoardId): Buffer {
  const folder = mkdtempSync(join(tmpdir(), 'emberloom-firmware-'))
  try {
    const [elf, binary] = [join(folder, 'player.elf'), join(folder, 'player.bin')]
    run(COMPILER, [...compilerArguments(board), '-o', elf])
    run('arm-none-eabi-objcopy', ['-O', 'binary', elf, binary])
    const image = readFileSync(binary)
    // The RP2040's boot ROM starts only a boot2 that ends in its own checksum.
    if (RECIPES[board].chip === 'rp2040') {
      image.writeUInt32LE(crc32mpeg2(image.subarray(0, 252)) >>> 0, 252)
    }
    return image
  } finally {
    rmSync(folder, { recursive: true })
  }
}

function sourcesOf(board: BoardId): string[] {
  return RECIPES[board].folders
    .flatMap((folder) => readdirSync(join(FIRMWARE_FOLDER, folder)).map((f) => `${folder}/${f}`))
    .filter((file) => /\.(c|h|S|ld)$/.test(file))
    .sort()
}

function compilerArguments(board: BoardId): string[] {
  const units = sourcesOf(board).filter((file) => /\.[cS]$/.test(file))
  return [...FLAGS, `-T${RECIPES[board].chip}/memory.ld`, ...units, '-lgcc']
}

function run(program: string, args: string[]): string {
  return execFileSync(program, args, { cwd: FIRMWARE_FOLDER, encoding: 'utf8' })
}
