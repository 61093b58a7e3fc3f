// The page may not load zod, so effects import only types from here and from each kind's schema.
import { z } from 'zod'
import { drawingAsset } from './drawing'
import { fontAsset } from './font'
import { pictureAsset } from './picture-schema'

/** Each kind has a `type`, a `name` to show, and its bulk as text in `data`. */
export const assetSchema = z.discriminatedUnion('type', [fontAsset, pictureAsset, drawingAsset], {
  error: 'is an unknown kind of asset',
})
