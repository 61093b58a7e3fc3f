import { onTestFinished, vi } from 'vitest'

/** Fake timers, under which the show clock's hold takes no time. Gives how long the last one was. */
export function fakeTime(options?) {
  vi.useFakeTimers(options)
  const hold = { millis: 0 }
  const { wait } = Atomics
  Atomics.wait = (_cell, _at, _value, millis) => (hold.millis = Math.max(0, millis))
  onTestFinished(() => void (Atomics.wait = wait))
  return hold
}
