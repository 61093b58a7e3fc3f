import { effectById } from '../effects/catalog'
import { Engine, gridBytes } from '../player/engine'
import type { Id, Show } from '../show/show'
import { timelineOf, type Span } from '../show/timeline'
import { UserError } from '../user-error'
import { findFlashing } from './find'
import { framesWithin, type Passage } from './passage'
import { hasRoomForVeil, withSoftening, type Softening } from './softening'

type Remedy = readonly [speed: number, veil: number]

const SLOWER = [0.75, 0.5, 0.35].map((speed): Remedy => [speed, 0])
const VEILED = [0.2, 0.35, 0.5, 0.65, 0.8, 0.9, 0.95, 1].map((veil): Remedy => [1, veil])
const COLOR_SECONDS = 2
/** A scene that only just passed could fail once its levels are rounded, or at another frame rate. */
const MARGIN = 0.1

/**
 * Gentlest first. What keeps time with a song or with recorded play is never slowed, and nor are
 * text, pictures and sequences, whose ends would no longer fit in the scene.
 */
function remediesFor(show: Show, { scene }: Span): Remedy[] {
  const hasContent = scene.layers.some(({ effect }) => effectById(effect).category === 'content')
  const keepsSpeed = show.music || scene.inputs || hasContent
  return [...(keepsSpeed ? [] : SLOWER), ...(hasRoomForVeil(scene) ? VEILED : [])]
}

/** A veil of this colour lowers the contrast. A black one would be undone by the current limit. */
function meanColor(show: Show, { firstFrame, endFrame }: Passage): string {
  const { player } = new Engine(show)
  const end = Math.min(endFrame, firstFrame + COLOR_SECONDS * show.fps)
  const sums = [0, 0, 0]
  let count = 0
  for (let frame = firstFrame; frame < end; frame++) {
    const bytes = gridBytes(player.render(frame))
    for (let at = 0; at < bytes.length; at++) sums[at % 3] += bytes[at]
    count += bytes.length / 3
  }
  const digits = sums.map((sum) => Math.round(sum / count).toString(16))
  return `#${digits.map((pair) => pair.padStart(2, '0')).join('')}`
}

/** Frames of the passage in which a scene is seen, those beneath the next one's transition too. */
function framesSeen(spans: readonly Span[], index: number, passage: Passage): number {
  const next = spans[(index + 1) % spans.length]
  const beneath = { ...next, frameCount: next.transitionFrames }
  return framesWithin(spans[index], passage) + framesWithin(beneath, passage)
}

/** Those that take up most of a passage, and short ones within it: not a neighbour that it grazes. */
function culprits(
  spans: readonly Span[],
  passage: Passage,
  canChange: (span: Span) => boolean,
): Span[] {
  const seen = spans.map((span, at) => (canChange(span) ? framesSeen(spans, at, passage) : 0))
  const most = Math.max(...seen)
  return spans.filter((span, at) => seen[at] > 0 && 2 * seen[at] > Math.min(most, span.frameCount))
}

/** Softens scenes a step at a time, until the whole show passes the check. */
export function planSoftening(show: Show, progress?: (fraction: number) => void): Softening[] {
  const { spans } = timelineOf(show)
  const plan = new Map<Id, Softening>()
  const untried = new Map(spans.map((span) => [span, remediesFor(show, span)]))

  for (let round = 0; ; round++) {
    // A worker's own new ids would repeat those that the show came with.
    const trial = withSoftening(show, [...plan.values()], ({ id }) => -id)
    const faults = findFlashing(trial, (done) => progress?.(1 - 0.75 ** (round + done)))
    const passes = faults.length === 0
    // The margin is asked only of scenes that have been changed already.
    const passages = passes && plan.size > 0 ? findFlashing(trial, undefined, MARGIN) : faults

    const changed = new Set<Span>()
    for (const passage of passages) {
      let mean: string | undefined
      const canChange = (span: Span): boolean => passes || untried.get(span)?.length !== 0
      for (const span of culprits(spans, passage, canChange)) {
        if (passes && !plan.has(span.scene.id)) continue
        const remedy = !changed.has(span) && untried.get(span)?.shift()
        if (!remedy) continue
        const [speed, opacity] = remedy
        const sceneId = span.scene.id
        const color = plan.get(sceneId)?.veil.color ?? (mean ??= meanColor(show, passage))
        plan.set(sceneId, { sceneId, speed, veil: { color, opacity } })
        changed.add(span)
      }
    }
    if (changed.size === 0) {
      if (passes) return [...plan.values()]
      const seconds = (passages[0].firstFrame / show.fps).toFixed(1)
      throw new UserError(
        `Cannot soften the flashing at ${seconds} s: lengthen the scenes there, or remove a layer`,
      )
    }
  }
}
