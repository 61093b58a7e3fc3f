import sharp from 'sharp'
import { expect, test } from 'vitest'
import { decodeGif } from '@main/import/picture/gif'
import { unpackLzw } from '@main/import/picture/lzw'
import { imageOf } from '../../support/media'

test.each([false, true])(
  'a large GIF has the pixels that libvips reads, interlaced: %s',
  async (progressive) => {
    const busy = imageOf(203, 157, (x, y) => (y % 40 < 9 ? [9, 9, 9] : [(x * y) & 255, x, y]))
    const gif = await busy.gif({ progressive, effort: 1 }).toBuffer()
    const [frame] = decodeGif(gif, () => {}).frames()
    expect((await sharp(gif).ensureAlpha().raw().toBuffer()).equals(frame)).toBe(true)
  },
)

test('a code that stands for itself, or a huge code size, ends the image', () => {
  // In three bits each: clear, then 6 and 6 again, which is not yet defined.
  expect([...unpackLzw(2, [0b10110100, 0b1101], 3)]).toEqual([0, 0, 0])
  expect([...unpackLzw(30, [255, 255, 255, 255], 3)]).toEqual([0, 0, 0])
})
