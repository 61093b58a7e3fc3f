import { framesWithin } from '@shared/flashing/passage'
import { withSoftening } from '@shared/flashing/softening'
import { resolveLayout } from '@shared/layout/resolve'
import { sceneTitle } from '@shared/show/labels'
import type { Show } from '@shared/show/show'
import { timelineOf } from '@shared/show/timeline'
import { runAlone } from '../jobs/job-worker'
import { withProgress } from './printing'

/** The check plays the whole show. This much, seven minutes on the glasses, takes about a second. */
const QUICK_CHECK_LED_FRAMES = 2_000_000

interface FlashingReport {
  /** Seconds from the show's start. */
  readonly from: number
  readonly to: number
  readonly red: boolean
  /** Places in the playlist, from 0. */
  readonly scenes: readonly number[]
}

export async function reportFlashing(show: Show, stop: AbortSignal): Promise<FlashingReport[]> {
  const { spans } = timelineOf(show)
  const seconds = (frame: number): number => +(frame / show.fps).toFixed(3)
  return (await runAlone('flashing', show, stop)).map((passage) => ({
    from: seconds(passage.firstFrame),
    to: seconds(passage.endFrame),
    red: passage.red,
    scenes: spans
      .filter((span) => framesWithin(span, passage) > 0)
      .map(({ scene }) => show.playlist.indexOf(scene)),
  }))
}

export function describeFlashing(passages: readonly FlashingReport[]): string[] {
  if (passages.length === 0) return []
  const lines = passages.map(({ from, to, red, scenes }) => {
    const [first, last] = [scenes[0] + 1, scenes[scenes.length - 1] + 1]
    const where = first === last ? `scene ${first}` : `scenes ${first} to ${last}`
    const flashes = `more than three ${red ? 'red ' : ''}flashes a second`
    return `Flashing: ${flashes} from ${from.toFixed(1)} to ${to.toFixed(1)} s, in ${where}`
  })
  return [...lines, 'Such flashing can cause seizures; `export --soften` brings it under the limit']
}

/** A show that is about to be sent to a board is checked however long that takes. */
export async function flashingWarnings(
  show: Show,
  isBeingSent: boolean,
  stop: AbortSignal,
): Promise<string[]> {
  const ledFrames = timelineOf(show).frameCount * resolveLayout(show.layout).leds.length
  if (!isBeingSent && ledFrames > QUICK_CHECK_LED_FRAMES) {
    return ['This show is too long to check for flashing while exporting: run `emberloom check`']
  }
  return describeFlashing(await reportFlashing(show, stop))
}

export async function softened(show: Show, stop: AbortSignal): Promise<Show> {
  const plan = await withProgress('Softening', (progress) => {
    return runAlone('softening', show, stop, progress)
  })
  for (const [index, scene] of show.playlist.entries()) {
    const change = plan.find(({ sceneId }) => sceneId === scene.id)
    if (!change) continue
    const [what, share] =
      change.speed < 1 ? ['speed', change.speed] : ['contrast', 1 - change.veil.opacity]
    const percent = Math.round(share * 100)
    console.log(`Softened scene ${index + 1}, ${sceneTitle(scene)}: ${percent}% of its ${what}`)
  }
  return withSoftening(show, plan)
}
