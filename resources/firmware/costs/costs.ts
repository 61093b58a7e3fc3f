import { readFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import ts from 'typescript'
import type { Costs } from '../../../src-main/export/uf2/players'
import type { EffectDefinition } from '../../../src-shared/effects/definition'
import { FIRMWARE_FOLDER, FLAGS, sha256, type Image } from '../toolchain'
import { Bench } from './bench'
import { measureEffect } from './effect-costs'
import { measureMixing } from './mixing-costs'

const DEFINITIONS = import.meta.glob<EffectDefinition>(
  '../../../src-shared/effects/**/*.effect.ts',
  { eager: true, import: 'default' },
)
const FOLDER = join(FIRMWARE_FOLDER, 'costs')
const METHOD = ['bench.ts', 'effect-costs.ts', '../core/kernel_runtime.h', '../core/speed.h']

/** The text of a file, and of all in the project that it imports. */
function textsFrom(path: string, texts = new Map<string, string>()): Map<string, string> {
  if (texts.has(path)) return texts
  const text = readFileSync(path, 'utf8')
  texts.set(path, text)
  for (const { fileName } of ts.preProcessFile(text).importedFiles) {
    if (fileName.startsWith('.')) textsFrom(join(dirname(path), `${fileName}.ts`), texts)
  }
  return texts
}

/** The effects that a board runs, each with a hash of all that its costs depend on. */
export function measuredEffects(): { effect: EffectDefinition; source: string }[] {
  const translator = textsFrom(join(FIRMWARE_FOLDER, 'translator/translate.ts')).values()
  const method = [...translator, ...METHOD.map((file) => readFileSync(join(FOLDER, file), 'utf8'))]
  return Object.entries(DEFINITIONS)
    .filter(([, effect]) => !effect.studioOnly)
    .map(([path, effect]) => {
      const texts = [...textsFrom(join(FOLDER, path)).values()]
      return { effect, source: sha256(JSON.stringify([FLAGS, method, texts])) }
    })
}

/** Measures the RP2040's image. Effects that have not changed keep their `known` figures. */
export function measureCosts(
  image: Image,
  effectIds: readonly string[],
  known: Costs['effects'],
): Costs {
  const bench = new Bench(image)
  const effects = measuredEffects().map(({ effect, source }) => {
    if (known[effect.id]?.source === source) return [effect.id, known[effect.id]]
    console.log(`Measuring ${effect.id}`)
    const stages = measureEffect(bench, effect, effectIds.indexOf(effect.id))
    return [effect.id, { source, stages }]
  })
  return { ...measureMixing(bench), effects: Object.fromEntries(effects) }
}
