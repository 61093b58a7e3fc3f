import { framesWithin } from '@shared/flashing/passage'
import { withSoftening } from '@shared/flashing/softening'
import { sceneTitle } from '@shared/show/labels'
import type { Show } from '@shared/show/show'
import { timelineOf } from '@shared/show/timeline'
import { messageOf, UserError } from '@shared/user-error'
import { runAlone } from '../jobs/job-worker'
import type { Progress } from '../jobs/jobs'
import { withProgress } from './printing'

export const CHECKING = 'Checking for flashing'

interface FlashingReport {
  /** Seconds from the show's start. */
  readonly from: number
  readonly to: number
  readonly red: boolean
  /** Places in the playlist, from 0. */
  readonly scenes: readonly number[]
}

export async function reportFlashing(
  show: Show,
  stop: AbortSignal,
  progress: Progress,
): Promise<FlashingReport[]> {
  const { spans } = timelineOf(show)
  const seconds = (frame: number): number => +(frame / show.fps).toFixed(3)
  return (await runAlone('flashing', show, stop, progress)).map((passage) => ({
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

/**
 * Starts the check, so that it runs beside an export. The function that it gives waits for the end,
 * however long that takes, and prints the warnings once.
 */
export function startFlashingCheck(show: Show, stop: AbortSignal): () => Promise<void> {
  let showProgress: Progress | undefined
  const check = reportFlashing(show, stop, (done) => showProgress?.(done))
  // Its failure waits to be asked for: the export may have one of its own to report first.
  check.catch(() => undefined)

  const finish = async (): Promise<void> => {
    const passages = await withProgress(CHECKING, (progress) => {
      showProgress = progress
      return check
    }).catch((error: unknown) => {
      const cause = stop.aborted ? 'it was stopped' : messageOf(error)
      throw new UserError(`The check for flashing did not finish: ${cause}`)
    })
    for (const line of describeFlashing(passages)) console.error(line)
  }
  let finished: Promise<void> | undefined
  return () => (finished ??= finish())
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
