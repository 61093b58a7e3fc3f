import type { i32 } from './int'
import { sine } from './trig'

/** 0..256 through a beat of 65536: a strong thump, a weaker one, then rest. */
export function heartbeat(phase: i32): i32 {
  const within = phase & 0xffff
  if (within < 0x4000) return sine(within * 2) >> 6
  return within < 0xc000 ? (sine(within - 0x4000) * (0xc000 - within)) >> 21 : 0
}
