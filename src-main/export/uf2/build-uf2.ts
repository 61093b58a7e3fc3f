import { readFileSync } from 'node:fs'
import { BOARDS, type BoardId } from '@shared/boards'
import { UserError } from '@shared/user-error'
import { packagePath } from '../../system/paths'
import { FrameEncoder } from './codec/frame-encoder'
import { overheadBytes, writeShowImage, type Stream } from './show-image'
import { TARGETS } from './targets'
import { SECTOR_BYTES, writeUf2 } from './uf2-file'

/** The decoder keeps a few rows of margin in RAM, so longer rows are not declared as such. */
const WIDEST_ROW = 1024

/** A show as the bytes that its LEDs receive. */
export interface Recording {
  readonly board: BoardId
  readonly pin?: number
  /** A whole number, 1..120. */
  readonly fps: number
  readonly ledCount: number
  /** LEDs in a row. It only helps compression. */
  readonly width: number
  readonly frameCount: number
  /** The frame that follows the last one. */
  readonly loopFrame: number
  /** Three bytes an LED, in wire order and the LEDs' own colour order. */
  readonly frames: Iterable<Uint8Array>
}

export interface BuiltUf2 {
  readonly uf2: Uint8Array
  /** Flash taken by the player and the show together, out of `capacityBytes`. */
  readonly usedBytes: number
  readonly capacityBytes: number
}

/** One file that holds the board's player and the show. */
export function buildUf2(recording: Recording): BuiltUf2 {
  const { board, fps, ledCount, frameCount, loopFrame } = recording
  if (!(loopFrame >= 0 && loopFrame < frameCount)) {
    throw new RangeError(`Frame ${loopFrame} is not among the recording's ${frameCount}`)
  }
  const pin = choosePin(recording)
  checkLeds(recording)

  const target = TARGETS[board]
  const player = readFileSync(packagePath(`resources/firmware/images/${board}.bin`))
  const showOffset = Math.ceil(player.length / SECTOR_BYTES) * SECTOR_BYTES
  const capacityBytes = target.flashEnd - target.flashStart
  const width = Math.min(recording.width, ledCount, WIDEST_ROW)
  const room = capacityBytes - showOffset - overheadBytes(target)
  const [intro, loop] = compress({ ...recording, width }, room)

  const flash = Buffer.concat([
    player,
    Buffer.alloc(showOffset - player.length, 0xff),
    writeShowImage(target, { fps, ledCount, width, pin }, intro, loop),
  ])
  return { uf2: writeUf2(target, flash), usedBytes: flash.length, capacityBytes }
}

function choosePin({ board, pin }: Recording): number {
  const { name, pins, defaultPin = 0 } = BOARDS[board]
  if (pin === undefined) return defaultPin
  if (pins.includes(pin)) return pin
  if (pins.length === 0)
    throw new UserError(`${name}: the LEDs are built in, so leave out the pin.`)
  const firsts = pins.filter((each) => !pins.includes(each - 1))
  const lasts = pins.filter((each) => !pins.includes(each + 1))
  const runs = firsts.map((first, run) => (first < lasts[run] ? `${first}-${lasts[run]}` : first))
  throw new UserError(`${name}: there is no pin ${pin}. Choose from ${runs.join(', ')}.`)
}

function checkLeds({ board, fps, ledCount }: Recording): void {
  const { name } = BOARDS[board]
  const target = TARGETS[board]
  if (ledCount > target.maxLeds) {
    throw new UserError(`${name}: ${ledCount} LEDs are too many. The most is ${target.maxLeds}.`)
  }
  const highestFps = Math.floor(1e6 / target.frameMicros(ledCount))
  if (fps > highestFps) {
    throw new UserError(
      `${name}: ${ledCount} LEDs cannot be driven at ${fps} fps. Use ${highestFps} fps or less.`,
    )
  }
}

/** The frames before the loop and those of the loop, each as a stream that stands alone. */
function compress(recording: Recording, room: number): Stream[] {
  const { ledCount, width, frameCount, loopFrame } = recording
  const frames = recording.frames[Symbol.iterator]()
  let framesBefore = 0
  return [loopFrame, frameCount - loopFrame].map((count) => {
    const encoder = new FrameEncoder(ledCount, width)
    for (let number = 0; number < count && encoder.byteLength <= room; number++) {
      const frame = frames.next()
      if (frame.done) throw new RangeError(`The recording ends before its ${frameCount} frames`)
      encoder.add(frame.value)
    }
    const bytes = encoder.finish()
    if (bytes.length > room) {
      throw tooLong(recording, framesBefore + encoder.sizes.filter((size) => size <= room).length)
    }
    room -= bytes.length
    framesBefore += count
    return { frameCount: count, bytes }
  })
}

function tooLong({ board, fps, frameCount }: Recording, fittingFrames: number): UserError {
  const seconds = Math.ceil(frameCount / fps)
  const fitting = Math.floor(fittingFrames / fps)
  return new UserError(
    `${BOARDS[board].name}: only the first ${fitting} s of these ${seconds} s fit in flash. ` +
      `Cut about ${seconds - fitting} s, or lower the frame rate.`,
  )
}
