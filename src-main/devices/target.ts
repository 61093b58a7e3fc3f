import { quote } from '@shared/show/validate'
import { UserError } from '@shared/user-error'

const DEFAULT_BAUD = 115_200
/** Well above 1200, at which many boards drop into their bootloader. */
const MIN_BAUD = 9600
const MAX_BAUD = 12_000_000

export type Target =
  | { readonly kind: 'virtual' }
  | { readonly kind: 'adalight'; readonly path: string; readonly baud: number }

export function parseTarget(text: string): Target {
  const fault = (cause: string): UserError => new UserError(`Target ${quote(text)} ${cause}`)
  const [, scheme, path, query] = /^(\w+):([^?]*)(?:\?(.*))?$/.exec(text.trim()) ?? []
  const kind = scheme?.toLowerCase()
  if (kind === 'virtual') return { kind }
  if (kind !== 'adalight' || path.trim() === '') {
    throw fault('must be adalight:PATH, such as adalight:/dev/ttyACM0 or adalight:COM3')
  }

  const { baud = String(DEFAULT_BAUD), ...others } = Object.fromEntries(new URLSearchParams(query))
  const [unknown] = Object.keys(others)
  if (unknown !== undefined) throw fault(`has the unknown option ${quote(unknown)}; it takes baud`)
  if (!/^\d+$/.test(baud) || Number(baud) < MIN_BAUD || Number(baud) > MAX_BAUD) {
    throw fault(`needs a baud rate from ${MIN_BAUD} to ${MAX_BAUD}`)
  }
  return { kind, path: path.trim(), baud: Number(baud) }
}
