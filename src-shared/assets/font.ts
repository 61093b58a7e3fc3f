import { z } from 'zod'
import { GLYPH_DOTS } from '../text/font'
import { unpackFont } from '../text/packed-font'
import { ASSET_FIELDS } from './data'

export const MOST_FONT_BYTES = 8_000_000

export const fontAsset = z
  .strictObject({
    type: z.literal('font'),
    name: ASSET_FIELDS.name,
    /** Ascent and descent together. */
    rows: z
      .int()
      .min(1)
      .max(2 * GLYPH_DOTS),
    /** Of `data` once it is unpacked, in bytes. */
    size: z.int().min(1).max(MOST_FONT_BYTES, { abort: true }),
    data: ASSET_FIELDS.data,
  })
  .refine((asset) => unpackFont(asset) !== undefined, { error: 'is a damaged font' })

export type FontAsset = z.output<typeof fontAsset>
