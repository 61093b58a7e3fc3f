import { expect, test } from 'vitest'
import { EFFECTS } from '@shared/effects/catalog'
import { translate } from '../../../resources/firmware/translator/translate'
import { showFile } from '../../support/cli'

test('every effect keeps to the kernel subset', () => {
  const onBoard = EFFECTS.filter(({ studioOnly }) => !studioOnly).map(({ id }) => id)
  expect(translate().effectIds).toEqual(onBoard.sort())
})

function effectWith(line, outside = '') {
  const text = `${outside}
class Kernel {
  value = 0
  tick(step: number): void {
    ${line}
  }
  draw(): void {}
}
export default { id: 'bad', kernel: Kernel }`
  return showFile(text, 'bad.effect.ts')
}

test.each([
  ['this.value = step / 2', 'write div(a, b)'],
  ['this.value = step * 0.5', 'use fixed point'],
  ['this.value = Math.sin(step)', 'use sine from kernel/trig'],
  ['this.value = Math.random()', 'use Random from kernel/random'],
  ['this.value = Date.now()', 'count steps for time'],
  ['this.value = step >>> 1', 'write (a >> n) & mask'],
  ['this.value = step || 1', 'compare numbers first'],
  ['this.value = 0xff000000', 'write `value | 0`'],
  ['const twice = (n: number) => n * 2', 'write a method or a top-level function'],
  ['const name = "fire"', 'use integers, typed arrays and classes'],
  ['const heat = new Uint8Array(9)', 'memory is allocated in constructors only'],
  ['for (const each of TABLE) this.value += each', 'count an index'],
  ['TABLE[0] = step', 'a constant table lies in flash'],
])('`%s` is refused with its file, line and remedy', (line, remedy) => {
  const attempt = expect(() => translate([effectWith(line, 'const TABLE = Int8Array.of(1)')]))
  attempt.toThrow(new RegExp(`bad\\.effect\\.ts:5: .*${remedy.replace(/[()|]/g, '\\$&')}`))
})

test.each([
  ['let shared = 0', /:1: a module-level variable is shared by every layer; make it a class field/],
  ['const shared = 1 / 3', /:1: 0.3+ is a fraction/],
  ['const shared = Math.random() * 9 | 0', /Math.random is not allowed/],
])('`%s` is refused at the top of a module', (outside, message) => {
  expect(() => translate([effectWith('this.value = shared', outside)])).toThrow(message)
})

test('memory that a constructor makes and no field keeps is refused', () => {
  const made = (
    line,
  ) => `class Part { value = 0; table = new Uint8Array(1); constructor() { ${line} } }
class Whole { part = new Part() }`
  const attempt = (line) => () => {
    const text = `${made(line)}\nclass Kernel { whole = new Whole() }\nexport default { id: 'bad', kernel: Kernel }`
    translate([showFile(text, 'bad.effect.ts')])
  }
  expect(attempt('const spare = new Uint8Array(9); this.value = spare[0]')).toThrow(
    /:1: .*keep it in a field/,
  )
  expect(attempt('const kept = new Uint8Array(9); this.table = kept')).not.toThrow()
})

test.each([
  ['class Base {}', '', 'extend an abstract class'],
  ['abstract class Base { value = 1 }', 'value = 2', 'use the inherited field'],
  ['abstract class Base {}', 'constructor() { let a = 1; super() }', 'call super first'],
  ['abstract class Base {}', 'take(other: Base): void {}', 'use a plain class that extends'],
  ['abstract class Base { tick() {} }', 'tick() { super.tick() }', 'give the shared part a name'],
  [
    'abstract class Base { constructor() { this.set() } set() {} }',
    '',
    "in the subclass's constructor",
  ],
  [
    'abstract class Base { a = this.get(); abstract get(): number }',
    '',
    "in the subclass's constructor",
  ],
  ['abstract class Base {}', 'init() {}', 'constructors have this name'],
  ['abstract class Base {}', '#count = 0', 'use a plain name'],
])('extending `%s` with `%s` is refused', (base, member, remedy) => {
  const text = `${base}
class Kernel extends Base { ${member} }
export default { id: 'bad', kernel: Kernel }`
  expect(() => translate([showFile(text, 'bad.effect.ts')])).toThrow(remedy)
})
