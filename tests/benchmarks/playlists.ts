import { EFFECTS } from '@shared/effects/catalog'
import { fadingIn, makeShow, scene } from '../support/shows'

export const BOARD_EFFECTS = EFFECTS.filter(({ studioOnly }) => !studioOnly)

/** 360 scenes of ten seconds that fade into each other, through every effect in turn. */
export function hourOfEffects(layout: string) {
  const playlist = Array.from({ length: 360 }, (_, at) =>
    fadingIn(1, scene(10, { effect: BOARD_EFFECTS[at % BOARD_EFFECTS.length].id })),
  )
  return makeShow({ layout, output: {}, playlist })
}
