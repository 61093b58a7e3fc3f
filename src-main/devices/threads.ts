import { delay } from './sender'

// Node has four threads for system calls, and every serial write needs one for a moment. Calls that
// may block for long go through here, which always leaves one free.
const MOST_BLOCKED = 3
const POLL_MS = 20
let blocked = 0

async function hold<Value>(call: () => Promise<Value>): Promise<Value> {
  blocked++
  return call().finally(() => blocked--)
}

/** For a call that always ends, such as looking up a name. */
export async function whenThreadIsFree<Value>(call: () => Promise<Value>): Promise<Value> {
  while (blocked >= MOST_BLOCKED) await delay(POLL_MS)
  return hold(call)
}

/** For a call that may never end and can be done without. It leaves a thread for the other kind. */
export async function ifThreadIsSpare(call: () => Promise<void>): Promise<void> {
  if (blocked < MOST_BLOCKED - 1) await hold(call)
}
