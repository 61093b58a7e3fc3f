import { POLL_SECONDS, SongFollower } from '../../src-renderer/music/follower'
import { noiseSource } from './songs'

/**
 * Plays a song against a show's clock, in simulated time. The speaker's clock runs `drift` fast,
 * its sound comes out `latency` late, and each reading of the show's clock is off by up to `jitter`.
 * Gives the worst gap in seconds between what is heard and what is due, and how often it restarted.
 */
export function simulate({
  seconds,
  loop,
  seeks = [],
  drift = 0,
  latency = 0.08,
  jitter = 0.004,
  delay = 0,
}) {
  const STEP = 0.005
  let changes = []
  let starts = 0
  const positionAt = (at) => {
    const last = changes.findLast((change) => change.at <= at)
    return last && last.position + (at - last.at) * last.rate
  }
  const change = (at, position, rate) => {
    changes = [...changes.filter((other) => other.at <= at).slice(-50), { at, position, rate }]
  }
  const follower = new SongFollower({
    start: (at, position) => (starts++, change(at, position, 1)),
    setRate: (at, rate) => change(at, positionAt(at), rate),
    stop: () => (changes = []),
  })

  const noise = noiseSource()
  const length = loop.end - loop.start
  let [show, jumpedAt, worst] = [loop.start, 0, 0]
  for (let step = 0; step * STEP < seconds; step++, show += STEP) {
    const now = step * STEP
    const seek = seeks.find(({ at }) => Math.round(at / STEP) === step)
    if (seek) [show, jumpedAt] = [seek.to, now]
    if (show >= loop.end) show -= length
    const heard = 100 + now * (1 + drift)
    if (seek || step % Math.round(POLL_SECONDS / STEP) === 0) {
      const clock = { seconds: show + jitter * noise(), running: true, loop }
      follower.follow(clock, { heard, made: heard + latency }, delay, Boolean(seek))
    }
    // Sound that was already on its way to the loudspeaker cannot be called back.
    if (now - jumpedAt < latency + 0.025) continue
    const gap = (positionAt(heard) ?? Infinity) - (show - delay)
    const isAtSeam =
      Math.abs(Math.abs(gap) - length) < 0.02 &&
      (delay !== 0 || Math.min(show - loop.start, loop.end - show) < 0.02)
    worst = Math.max(worst, Math.abs(isAtSeam ? Math.abs(gap) - length : gap))
  }
  return { worst, starts }
}
