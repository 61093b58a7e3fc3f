import { EFFECTS } from '@shared/effects/catalog'
import { fadingIn, makeShow, scene } from '../support/shows'

export const BOARD_EFFECTS = EFFECTS.filter(({ studioOnly }) => !studioOnly)

/** 360 scenes of ten seconds that fade into each other, through every effect in turn. */
export function hourOfEffects(layout: string) {
  return makeShow({ layout, output: {}, playlist: effectsInTurn(360, 10) })
}

/** Scenes that fade into each other, through every effect in turn. */
export function effectsInTurn(count: number, seconds: number) {
  return Array.from({ length: count }, (_, at) =>
    fadingIn(1, scene(seconds, { effect: BOARD_EFFECTS[at % BOARD_EFFECTS.length].id })),
  )
}
