import { z } from 'zod'
import { LIMITS } from '../show/limits'
import { overwrite, path, returning } from './call'

const levels = z
  .instanceof(Uint8Array)
  .refine(({ length }) => length % 3 === 0 && length <= 3 * LIMITS.pixels, {
    error: `must be three bytes for each of at most ${LIMITS.pixels} LEDs`,
  })

export const LAYOUT_CALLS = {
  /** Makes a file the show's layout. Gives what the user should know of how it was read. */
  importLayout: returning<readonly string[]>()({ path }),
  importDroppedLayout: returning<readonly string[]>()({
    name: path,
    bytes: z.instanceof(Uint8Array),
  }),
  /** Gives a note if some LEDs were left out. */
  exportLedmap: returning<string | null>()({ path, overwrite }),
  /** Lights the wizard's LEDs on one device, in place of the show. */
  showPattern: returning()({ target: path, levels, rgbw: z.boolean() }),
  endPattern: returning()({}),
}
