import { showToUf2 } from '@main/export/show-to-uf2'
import { boardSettingsOf } from '@shared/board/settings'
import { makeShow, scene, solid } from '../../support/shows'
import { Pico } from '../emulator/pico'

const PLAIN = [scene(10, solid('#102030'))]
export const FIRE = [scene(10, solid('#051a2f'), { effect: 'framebuffer-fire', blend: 'add' })]

/** An emulated board, wired as the show says and holding its export. */
export function boardWith(json: object, change = (uf2: Buffer): unknown => uf2) {
  const show = makeShow({ layout: '2x1', playlist: PLAIN, ...json })
  const settings = boardSettingsOf(show)
  const uf2 = Buffer.from(showToUf2(show, () => {}).uf2)
  change(uf2)
  return { show, board: new Pico(uf2, { ...settings, board: settings.id }) }
}

/** Flips a bit of the config, which starts at the first block that opens with `EMBL`. */
export function damagedAt(offset: number) {
  return (uf2: Buffer) => {
    let start = 32
    while (uf2.toString('latin1', start, start + 4) !== 'EMBL') start += 512
    uf2[start + (offset >> 8) * 512 + (offset & 255)] ^= 4
  }
}

export function adalight(...levels: number[]) {
  const [high, low] = [(levels.length / 3 - 1) >> 8, (levels.length / 3 - 1) & 255]
  return Buffer.from([...Buffer.from('Ada'), high, low, high ^ low ^ 0x55, ...levels])
}

export function lastShown(board: Pico) {
  return [...(board.frames.at(-1)?.bytes ?? [])]
}
