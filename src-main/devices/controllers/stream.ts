import type { Connection, Driver, Picture } from '../driver'
import { darkened } from '../picture'

/** Four bytes an LED. What the three colours share goes to the white LED, as on a board. */
export function withWhite(rgb: Uint8Array): Uint8Array {
  const rgbw = new Uint8Array((rgb.length / 3) * 4)
  for (let from = 0, to = 0; from < rgb.length; from += 3, to += 4) {
    const white = Math.min(rgb[from], rgb[from + 1], rgb[from + 2])
    for (let color = 0; color < 3; color++) rgbw[to + color] = rgb[from + color] - white
    rgbw[to + 3] = white
  }
  return rgbw
}

export function channelsOf({ rgb, rgbw }: Picture): Uint8Array {
  return rgbw ? withWhite(rgb) : rgb
}

export function inPieces(bytes: Uint8Array, size: number): Uint8Array[] {
  return Array.from({ length: Math.ceil(bytes.length / size) }, (_, piece) =>
    bytes.subarray(piece * size, (piece + 1) * size),
  )
}

/** For a receiver that is darkened by an ordinary frame. */
export function endingDark(
  deliver: (picture: Picture) => Promise<void>,
): Required<Pick<Connection, 'send' | 'close'>> {
  let last: Picture | undefined
  return {
    send: (picture) => deliver((last = picture)),
    close: async () => last && deliver(darkened(last)),
  }
}

/** A protocol that sends one packet a frame down a serial port, and never listens. */
export function serialDriver(encode: (picture: Picture) => Uint8Array, maxLeds?: number): Driver {
  return {
    maxLeds,
    async open({ openSerial }) {
      const link = await openSerial()
      return { name: link.name, ...endingDark((picture) => link.write(encode(picture))) }
    },
  }
}
