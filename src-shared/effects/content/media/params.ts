import { strToU8 } from 'fflate'
import type { ParamValues, ToggleParam } from '../../params'

export const FITS = [
  { id: 'fit', label: 'Fit' },
  { id: 'fill', label: 'Fill' },
  { id: 'stretch', label: 'Stretch' },
] as const

export const LOOP = {
  type: 'toggle',
  label: 'Loop',
  default: true,
  help: 'Starts again at its end. Otherwise the last frame stays.',
} as const satisfies ToggleParam

/** A kernel is given its file's path as UTF-8. */
export const FILE = {
  type: 'file',
  label: 'File',
  default: '',
  prepare: ({ file }: ParamValues): Uint8Array => strToU8(String(file)),
} as const
