const MOST_CODE_BITS = 12

/**
 * A GIF image's colour indices, which stay 0 after any damage. The GIF library's own decoder can be
 * led to grow an array until the whole process aborts.
 */
export function unpackLzw(rootBits: number, data: ArrayLike<number>, count: number): Uint8Array {
  const pixels = new Uint8Array(count)
  if (!(rootBits >= 1 && rootBits < MOST_CODE_BITS)) return pixels
  const clear = 1 << rootBits
  // Each code stands for a stretch of the pixels so far.
  const starts = new Int32Array(1 << MOST_CODE_BITS)
  const lengths = new Int32Array(1 << MOST_CODE_BITS)
  let [next, bits, lastLength] = [clear + 2, rootBits + 1, 0]
  for (let at = 0, bit = 0; at < count && bit + bits <= 8 * data.length;) {
    const byte = bit >> 3
    const word = data[byte] | (data[byte + 1] << 8) | (data[byte + 2] << 16)
    const code = (word >> (bit & 7)) & ((1 << bits) - 1)
    bit += bits
    if (code === clear) {
      ;[next, bits, lastLength] = [clear + 2, rootBits + 1, 0]
      continue
    }
    if (lastLength > 0 && next < starts.length) {
      starts[next] = at - lastLength
      lengths[next++] = lastLength + 1
      if (next >= 1 << bits && bits < MOST_CODE_BITS) bits++
    }
    if (code === clear + 1 || code >= next) break
    lastLength = code < clear ? 1 : lengths[code]
    if (code < clear) pixels[at] = code
    else
      for (let step = 0; step < lastLength; step++) pixels[at + step] = pixels[starts[code] + step]
    at += lastLength
  }
  return pixels
}
