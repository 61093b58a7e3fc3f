import type { Driver } from './driver'

/** By scheme, as in `DEVICE_KINDS`. */
export const DRIVERS: Readonly<Record<string, Driver>> = {
}
