// A reel is a placed picture as its kernel reads it. These three words come first. Then come the
// column map, the row map, two words for each frame (the millisecond at which it ends, and where its
// pixels start), the palette and the pixels: a colour a word, or with a palette four places a word.

export const AT_FRAME_COUNT = 0
export const AT_WIDTH = 1
/** Where the palette starts, or 0 if there is none. */
export const AT_PALETTE = 2
export const AT_MAPS = 3
