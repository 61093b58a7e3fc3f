import type { KernelContext, ParamValues, Prepare, PreparedArray } from './params'

const MOST_KEPT = 24

/** What was read of a record, and found there. */
type Reads = Map<string, unknown>

interface Kept {
  readonly stage: KernelContext['stage']
  readonly values: Reads
  readonly assets: Reads
  readonly array: PreparedArray
}

const keptBy = new WeakMap<Prepare, Kept[]>()

function watched<Value extends Record<string, unknown>>(record: Value, reads: Reads): Value {
  return new Proxy(record, {
    get(target, key: string) {
      reads.set(key, target[key])
      return target[key]
    },
  })
}

function stillHolds(reads: Reads, record: Record<string, unknown>): boolean {
  return [...reads].every(([key, value]) => record[key] === value)
}

/** Runs `prepare` again only if a value or an asset that it read last time has changed. */
export function prepared(
  prepare: Prepare,
  values: ParamValues,
  context: KernelContext,
): PreparedArray {
  return keptFor(prepare, values, context).array
}

export function keysReadBy(
  prepare: Prepare,
  values: ParamValues,
  context: KernelContext,
): string[] {
  return [...keptFor(prepare, values, context).values.keys()]
}

function keptFor(prepare: Prepare, values: ParamValues, { stage, assets }: KernelContext): Kept {
  const all = keptBy.get(prepare) ?? []
  let kept = all.find(
    (each) =>
      each.stage === stage && stillHolds(each.values, values) && stillHolds(each.assets, assets),
  )
  if (!kept) {
    const reads = { values: new Map(), assets: new Map() }
    const context = { stage, assets: watched(assets, reads.assets) }
    kept = { stage, ...reads, array: prepare(watched(values, reads.values), context) }
  }
  keptBy.set(prepare, [kept, ...all.filter((each) => each !== kept)].slice(0, MOST_KEPT))
  return kept
}
