import { BOARD_IDS } from '@shared/boards'
import { oneOf, wholeNumberIn } from '@shared/show/fields'
import { validate } from '@shared/show/validate'
import { runExport } from '../export/run-export'
import { stopSignal } from '../system/stop-signal'
import { numberArgument, readShowArgument, type Overrides } from './show-argument'

export interface ExportOptions extends Overrides {
  readonly output: string
  readonly board?: string
  readonly pin?: string
}

const CLEAR_LINE = '\r\x1b[K'

function showProgress(text: string): void {
  if (process.stderr.isTTY) process.stderr.write(CLEAR_LINE + text)
}

function kilobytes(bytes: number): string {
  return `${Math.ceil(bytes / 1000).toLocaleString('en')} kB`
}

export async function exportCommand(showPath: string, options: ExportOptions): Promise<void> {
  const board = validate(oneOf(BOARD_IDS).optional(), options.board, '--board')
  const pin =
    options.pin === undefined
      ? undefined
      : validate(wholeNumberIn({ min: 0, max: 29 }), numberArgument(options.pin), '--pin')
  const show = await readShowArgument(showPath, options)

  const { path, bytes, flash } = await runExport(
    { show, path: options.output, board, pin },
    stopSignal(),
    (fraction) => showProgress(`Exporting… ${Math.floor(fraction * 100)}%`),
  ).finally(() => showProgress(''))

  const use = flash && `; ${kilobytes(flash.usedBytes)} of ${kilobytes(flash.capacityBytes)} flash`
  console.log(`Wrote ${path} (${kilobytes(bytes)}${use ?? ''})`)
}
