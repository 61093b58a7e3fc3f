import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { BOARD_IDS } from '../../src-shared/boards'
import {
  compileImage,
  compilerVersion,
  FIRMWARE_FOLDER,
  hashSources,
  sha256,
  type Manifest,
} from './toolchain'

const folder = join(FIRMWARE_FOLDER, 'images')
const manifest: Manifest = { compiler: compilerVersion(), images: {} }
for (const board of BOARD_IDS) {
  const image = compileImage(board)
  writeFileSync(join(folder, `${board}.bin`), image)
  manifest.images[board] = { sources: hashSources(board), image: sha256(image) }
  console.log(`${board}.bin: ${image.length} bytes`)
}
writeFileSync(join(folder, 'manifest.json'), `${JSON.stringify(manifest, null, 2)}\n`)
