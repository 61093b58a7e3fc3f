import { expect, test } from 'vitest'
import { pathIn, withExtension } from '../../../src-renderer/files/paths'

test('a typed name lies in the folder on view, and a whole path stands alone', () => {
  const inShows = (name) => pathIn({ path: '/shows', separator: '/' }, name)
  expect(['a', '/b', '~/c', '~d'].map(inShows)).toEqual(['/shows/a', '/b', '~/c', '/shows/~d'])
  expect(pathIn({ path: 'C:\\', separator: '\\' }, 'a')).toBe('C:\\a')
})

test('an extension is added only when it is missing', () => {
  expect(['v1.2', 'A.UF2'].map((path) => withExtension(path, 'uf2'))).toEqual(['v1.2.uf2', 'A.UF2'])
})
