import { poseOf, type Pose } from './pose'

const MAGIC = Buffer.from([0x4f, 0xd5])
const [LENGTH_AT, SENSOR_AT, TYPE_AT, SAMPLES_AT] = [4, 5, 9, 15]
/** The length counts from this offset. */
const COUNTED_FROM = 3
/** A packet's type is this plus its number of muscle samples. */
const TYPE_BASE = 80
const [SPECTRUM_BYTES, QUATERNION_BYTES] = [8, 8]
/** Acceleration, angles and the magnetometer, with room for what later firmware may add. */
const LONGEST_TAIL = 32
const QUATERNION_SCALE = 32_000
/** There is no checksum, so a quaternion of the right length stands in for one. */
const NORM_TOLERANCE = 0.05

const LONGEST_LINE = 80
const NUMBER = String.raw`(-?\d+(?:\.\d+)?(?:e[-+]\d+)?)`
const LINE = new RegExp(String.raw`Y ${NUMBER} P ${NUMBER} R ${NUMBER}\r?$`)
const LINE_FEED = 10
/** π, as it may be rounded for printing. */
const WIDEST_ANGLE = 3.15

interface Reading {
  /** 0 in a line, which does not say. */
  readonly sensor: number
  readonly pose: Pose
}

/** Finds the USB receiver's packets and the Tetris sketch's lines, in any mixture with noise. */
export class ArmbandReader {
  private unread = Buffer.alloc(0)
  private line = ''

  constructor(private readonly onReading: (reading: Reading) => void) {}

  receive(chunk: Buffer): void {
    const bytes = Buffer.concat([this.unread, chunk])
    let at = 0
    while (at < bytes.length) {
      const length = bytes[at] === MAGIC[0] ? this.readPacket(bytes.subarray(at)) : 0
      if (length === undefined) break
      if (length === 0) this.readText(bytes[at])
      at += length || 1
    }
    this.unread = bytes.subarray(at)
  }

  /** The packet's length; 0 if there is none here, and nothing if it is too soon to say. */
  private readPacket(bytes: Buffer): number | undefined {
    if (bytes.length > 1 && bytes[1] !== MAGIC[1]) return 0
    if (bytes.length <= TYPE_AT) return undefined
    const length = COUNTED_FROM + bytes[LENGTH_AT]
    const samples = bytes[TYPE_AT] - TYPE_BASE
    const quaternionAt = SAMPLES_AT + 2 * samples + SPECTRUM_BYTES
    const tail = length - quaternionAt - QUATERNION_BYTES
    if (samples < 0 || tail < 0 || tail > LONGEST_TAIL) return 0
    if (bytes.length < length) return undefined

    const parts = [0, 2, 4, 6].map((offset) => bytes.readInt16BE(quaternionAt + offset))
    const norm = Math.hypot(...parts)
    if (Math.abs(norm / QUATERNION_SCALE - 1) > NORM_TOLERANCE) return 0
    const pose = poseOf(parts.map((part) => part / norm))
    this.onReading({ sensor: bytes.readUInt32BE(SENSOR_AT), pose })
    return length
  }

  private readText(byte: number): void {
    if (byte !== LINE_FEED) {
      this.line = (this.line + String.fromCharCode(byte)).slice(-LONGEST_LINE)
      return
    }
    const angles = LINE.exec(this.line)?.slice(1).map(Number) ?? []
    this.line = ''
    // The sketch prints three zeros while it hears no armband.
    const isPose = angles.some((angle) => angle !== 0)
    if (!isPose || angles.some((angle) => Math.abs(angle) > WIDEST_ANGLE)) return
    const [yaw, pitch, roll] = angles
    this.onReading({ sensor: 0, pose: { yaw, pitch, roll } })
  }
}
