import type { z } from 'zod'
import type { assetSchema } from './schema'

export type Asset = Readonly<z.output<typeof assetSchema>>
export type AssetType = Asset['type']
type AssetOf<Type extends AssetType> = Extract<Asset, { type: Type }>
export type Assets = Readonly<Record<string, Asset>>

/** Nothing for an empty parameter, or for an asset of another kind. */
export function findAsset<Type extends AssetType>(
  assets: Assets,
  key: unknown,
  type: Type,
): AssetOf<Type> | undefined {
  const asset = assets[String(key)] as Asset | undefined
  return asset?.type === type ? (asset as AssetOf<Type>) : undefined
}
