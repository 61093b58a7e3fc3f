import { parsePaletteFile } from '@main/import/palette/palette-file'
import { formatGradient, kernelStops, parseGradient } from '@shared/palettes/gradient'
import { expect, test } from 'vitest'

const read = (text: string) => formatGradient(parsePaletteFile(text, 'mine'))

const FILES = {
  'numeric WLED': '// dusk\n{"palette":[0,255,128,0,\n255,0,10,171]}',
  'hex WLED': '{"palette":[0,"ff8000",\n255,"000aab00"]}',
  GIMP: 'GIMP Palette\nName: Dusk 1 2 3\nColumns: 2\n#\n255 128   0\tAmber\n  0 10 171 255 Blue',
  hex: '; dusk\n#ff8000\n000aab',
}

test.each(Object.entries(FILES))('a %s palette reads the same however it was saved', (_, text) => {
  const saved = [text, text.toUpperCase(), `\n${text.replaceAll('\n', ' \r\n\r\n')}\r\n`]
  for (const each of saved) expect(read(each)).toBe('#ff8000 0%, #000aab 100%')
})

test("WLED's positions reach the kernel exactly, and an early end runs on to white", () => {
  for (let position = 1; position < 255; position++) {
    const stops = parseGradient(read(`{"palette":[0,"000000",${position},"ff0000"]}`))
    expect([...kernelStops(stops)]).toEqual([0, 0, position, 0xff0000, 255, 0xffffff])
  }
})

test('one colour and a thousand both make a gradient', () => {
  expect(read('123456')).toBe('#123456 0%, #123456 100%')
  const many = parseGradient(read(`${'111111\n'.repeat(999)}222222`))
  expect([many.length, many.at(-1).color]).toEqual([256, '#222222'])
})

test.each([
  [':020000040000FA\n:00000001FF', 'mine is Intel HEX'],
  ['\n', 'mine holds no colours'],
  ['ff0000\n\nred', 'mine, line 3: "red" is not a colour'],
  ['GIMP Palette\n1 2 300', 'mine, line 2: "1 2 300" is not red, green and blue'],
  ['{"map":[0,1]}', 'is not a WLED palette'],
  ['{"palette":[0,1,2,3,255,1,2]}', 'each a position and a whole colour'],
  ['{"palette":[9,"ffffff",3,"000000"]}', 'palette[2] (3) comes before'],
])('%j is refused with its cause', (text, message) => {
  expect(() => read(text)).toThrow(message)
})
