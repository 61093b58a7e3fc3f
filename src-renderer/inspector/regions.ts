import { WHOLE_GRID, type Region } from '@shared/show/mixing'
import { roundTo } from '../kit/numbers'

interface QuickRegion {
  readonly label: string
  readonly region: Region
}

export function quickRegions(isGlasses: boolean): QuickRegion[] {
  const side = isGlasses ? 'lens' : 'half'
  return [
    { label: 'Whole', region: WHOLE_GRID },
    { label: `Left ${side}`, region: { ...WHOLE_GRID, width: 0.5 } },
    { label: `Right ${side}`, region: { ...WHOLE_GRID, x: 0.5, width: 0.5 } },
    { label: 'Top half', region: { ...WHOLE_GRID, height: 0.5 } },
    { label: 'Bottom half', region: { ...WHOLE_GRID, y: 0.5, height: 0.5 } },
    { label: 'Middle', region: { x: 0.25, y: 0.2, width: 0.5, height: 0.6 } },
  ]
}

export function isSameRegion(a: Region, b: Region): boolean {
  return a.x === b.x && a.y === b.y && a.width === b.width && a.height === b.height
}

/** The value typed stands, and its partner gives way so that the region stays on the grid. */
export function withSide(region: Region, key: keyof Region, share: number): Region {
  const partner = ({ x: 'width', y: 'height', width: 'x', height: 'y' } as const)[key]
  const room = roundTo(1 - share, 3)
  return { ...region, [key]: roundTo(share, 3), [partner]: Math.min(region[partner], room) }
}
