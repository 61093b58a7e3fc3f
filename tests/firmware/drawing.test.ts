import { showToUf2 } from '@main/export/show-to-uf2'
import { expect, test } from 'vitest'
import { colorOfHex } from '@shared/drawing/drawing'
import { blankDrawing, paintOn } from '@shared/drawing/fit'
import { packDrawing } from '@shared/drawing/pack'
import { eyelights } from '@shared/layout/eyelights'
import { wire } from '@shared/layout/wiring'
import { hex, levelsOf, makeShow, scene } from '../support/shows'
import { runEyelights } from './emulator'

test('the glasses play a drawing live, rings included, as the studio does', () => {
  const { stage } = wire(eyelights())
  const blank = { ...blankDrawing(stage), frames: ['', '', ''] }
  const ringed = paintOn(blank, stage, 0, stage.ringPixels, colorOfHex('ff8000'))
  const art = packDrawing(paintOn(ringed, stage, 2, [20, 21, 40], colorOfHex('0080ff')))
  const layer = { effect: 'drawing', params: { drawing: 'art', frameTime: 50, bounce: true } }
  const show = makeShow({ layout: 'eyelights', playlist: [scene(1, layer)], assets: { art } })

  const { uf2, plan } = showToUf2(show, () => {})
  expect(plan.scenes.map(({ live }) => live)).toEqual([true])
  const expected = levelsOf(show, 12).map(hex)
  expect(new Set(expected).size).toBe(3)
  expect(runEyelights(uf2, 12).frames.map(({ bytes }) => hex(bytes))).toEqual(expected)
})
