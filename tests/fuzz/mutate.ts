import fc from 'fast-check'

const WORDS =
  String.raw`0 -1 1e999 0.0001 4294967296 99999 4096 null true [] {} "" "__proto__" "constructor"
  [ { " \ , ; | * % # < > &amp; /* \u0000 é 😀 =`
    .split(/\s+/)
    .concat('\n', '\r', '\t', ' ', '\0')
/** Long enough that work which grows with its square shows as a hang. */
const FLOOD_BYTES = 200_000

const change = fc.record({
  kind: fc.constantFrom('byte', 'word', 'value', 'value', 'value', 'cut', 'drop', 'flood', 'ones'),
  place: fc.noBias(fc.nat()),
  byte: fc.nat(255),
  word: fc.constantFrom(...WORDS),
})

function changed(bytes: Buffer, { kind, place, byte, word }) {
  const splice = (at, length, put) =>
    Buffer.concat([bytes.subarray(0, at), Buffer.from(put), bytes.subarray(at + length)])
  const at = place % (bytes.length + 1)
  if (kind === 'cut') return bytes.subarray(0, at)
  if (kind === 'drop') return splice(at, 1 + (byte % 16), '')
  if (kind === 'word') return splice(at, 0, word)
  if (kind === 'ones') return splice(at, 4, [255, 255, 255, byte])
  if (kind === 'flood') {
    const unit = byte % 2 || at === bytes.length ? word : bytes.subarray(at, at + 1 + (byte % 9))
    return splice(at, 0, Buffer.alloc(FLOOD_BYTES, unit))
  }
  const values = kind === 'value' ? [...bytes.toString('latin1').matchAll(/-?[\d.]+|"[^"]*"/g)] : []
  if (values.length === 0) return splice(at, 1, [byte])
  const value = values[place % values.length]
  return splice(value.index, value[0].length, byte % 2 ? word : String(byte))
}

/** One of the samples, damaged in up to three ways. */
export function damaged(samples: (string | Uint8Array)[]) {
  return fc
    .tuple(fc.nat(samples.length - 1), fc.array(change, { minLength: 1, maxLength: 3 }))
    .map(([at, changes]) => changes.reduce(changed, Buffer.from(samples[at])))
}
