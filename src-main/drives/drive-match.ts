import { BOARDS, type BoardId } from '@shared/boards'
import type { DriveInfo } from './drive-info'

const GLASSES_ID = /^nRF52840-LedGlasses/i
const RP2040_ID = /^RPI-RP2$/i
/** nRF bootloaders before 0.6.1 lose count of a larger file's blocks. */
const OLD_BOOTLOADER_BYTES = 512 * 1024

/** Why a board's UF2 must not go on this drive, or `null` if it may. */
export function mismatch(drive: DriveInfo, board: BoardId): string | null {
  const isGlasses = board === 'eyelights'
  if (!(isGlasses ? GLASSES_ID : RP2040_ID).test(drive.boardId)) {
    return `This is ${drive.model}, and the show is set up for ${BOARDS[board].name}.`
  }
  // The player is built for the address at which this SoftDevice ends.
  if (isGlasses && !/^S140 6\./i.test(drive.softDevice)) {
    const found = drive.softDevice || 'not stated'
    return `The player needs SoftDevice S140 6.x, and this board's is ${found}. Reinstall Adafruit's bootloader for it.`
  }
  return null
}

export function tooLargeFor(drive: DriveInfo, uf2Bytes: number): string | null {
  const version = drive.bootloaderVersion
  const isOld = version !== '' && version.localeCompare('0.6.1', 'en', { numeric: true }) < 0
  if (!GLASSES_ID.test(drive.boardId) || !isOld || uf2Bytes <= OLD_BOOTLOADER_BYTES) return null
  const cut = Math.ceil((1 - OLD_BOOTLOADER_BYTES / uf2Bytes) * 100)
  return `Bootloader ${version} takes files up to 512 kB. Update it, or shorten the recorded scenes to make the file ${cut}% smaller.`
}
