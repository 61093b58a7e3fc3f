export const BAUD_RATES = [115_200, 230_400, 460_800, 500_000, 921_600, 1_000_000, 2_000_000]
export const VIRTUAL_TARGET = 'virtual:'

const HEADER_BYTES = 6
/** A start bit, eight of data and a stop bit. */
const BITS_PER_BYTE = 10

export function serialTarget(path: string, baud: number): string {
  return `adalight:${path}?baud=${baud}`
}

export function isTargetOnPort(target: string, path: string): boolean {
  return target.split('?')[0] === `adalight:${path}`
}

export function highestFrameRate(baud: number, ledCount: number): number {
  return baud / BITS_PER_BYTE / (HEADER_BYTES + 3 * ledCount)
}
