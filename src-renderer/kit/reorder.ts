/** The index that an item ends up at when dropped in a gap, the gap before the first being 0. */
export function indexAfterDrop(from: number, gap: number): number {
  return gap > from ? gap - 1 : gap
}
