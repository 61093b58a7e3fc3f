import { BOARDS, type BoardId } from '@shared/boards'
import { Engine } from '@shared/player/engine'
import { inColorOrder } from '@shared/player/output-settings'
import type { Show } from '@shared/show/show'
import { UserError } from '@shared/user-error'
import type { Progress } from '../jobs/jobs'
import { buildUf2 } from './uf2/build-uf2'

export function showToUf2(
  show: Show,
  choice: { readonly board?: BoardId; readonly pin?: number },
  progress: Progress,
): ReturnType<typeof buildUf2> {
  const engine = new Engine(show)
  const { layout } = engine
  const onGlasses = layout.form === 'glasses'
  const board = choice.board ?? (onGlasses ? 'eyelights' : 'pico')
  if (board === 'eyelights' && !onGlasses) {
    throw new UserError(`The glasses need the eyelights layout, and this show is on ${layout.name}`)
  }
  if (board !== 'eyelights' && layout.form !== 'panel') {
    // Their current estimates do not hold for a strip, so the limit would not protect one.
    throw new UserError(`${BOARDS[board].name} drives a panel or a strip, not the ${layout.name}`)
  }

  // The first scene's transition comes from black on the first lap, and from the last scene after.
  const { frameCount: lapFrames, spans } = engine.player.timeline
  const loopFrame = spans[0].transitionFrames
  const frameCount = lapFrames + loopFrame
  const order = show.output.colorOrder ?? BOARDS[board].colorOrder
  function* frames(): Iterable<Uint8Array> {
    for (let frame = 0; frame < frameCount; frame++) {
      yield inColorOrder(engine.render(frame).levels, order)
      progress((frame + 1) / frameCount)
    }
  }

  return buildUf2({
    board,
    pin: choice.pin,
    fps: show.fps,
    ledCount: layout.leds.length,
    width: layout.width,
    frameCount,
    loopFrame,
    frames: frames(),
  })
}
