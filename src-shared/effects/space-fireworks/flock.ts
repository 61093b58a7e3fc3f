import type { Canvas } from '../../kernel/canvas'
import { div, type i32 } from '../../kernel/int'
import type { Random } from '../../kernel/random'
import type { Stage } from '../../kernel/stage'
import { sine } from '../../kernel/trig'
import { drawPlatypus, platypusHeight, platypusWidth } from './platypus'
import { isCoarse, scaleSpeed } from './scale'

/** One stroke of the feet takes 16 steps. */
const STROKE_PER_STEP = 4096

/** Platypuses that fly up and to the left, and come round again at a new speed. */
export class Flock {
  /** The top left corner of each. */
  readonly x: Int32Array
  readonly y: Int32Array
  /** Leftward and upward. */
  readonly speedX: Int16Array
  readonly speedY: Int16Array
  /** At most as many as it was made with. The others fly on unseen. */
  shown: i32
  private readonly stage: Stage
  private readonly random: Random
  private readonly width: i32
  private readonly height: i32
  /** How far they fly out of sight. On a small display they take turns and leave it to the sparks. */
  private readonly detour: i32
  private stroke: i32 = 0

  constructor(stage: Stage, count: i32, random: Random) {
    this.shown = count
    this.stage = stage
    this.random = random
    this.width = platypusWidth(stage)
    this.height = platypusHeight(this.width)
    const isCrowded = this.width * this.height * 10 > stage.cellCount
    this.detour = isCrowded ? (stage.width + this.width) * 2 : 0
    this.x = new Int32Array(count)
    this.y = new Int32Array(count)
    this.speedX = new Int16Array(count)
    this.speedY = new Int16Array(count)
    for (let index = 0; index < count; index++) {
      const lead = div((stage.width + this.width + this.detour) * index, count)
      this.x[index] = ((stage.width >> 1) + lead) * 256
      this.pickHeight(index)
      this.pickSpeeds(index)
    }
  }

  advance(): void {
    this.stroke = (this.stroke + STROKE_PER_STEP) & 0xffff
    for (let index = 0; index < this.x.length; index++) {
      this.x[index] -= this.speedX[index]
      if (this.x[index] < this.stage.width * 256) this.y[index] -= this.speedY[index]
      if (this.x[index] <= -this.width * 256) {
        this.x[index] = (this.stage.width + this.detour) * 256
        if (isCoarse(this.stage)) this.pickHeight(index)
        this.pickSpeeds(index)
      } else if (this.y[index] <= -this.height * 256) {
        this.y[index] = this.stage.height * 256
        this.pickSpeeds(index)
      }
    }
  }

  draw(canvas: Canvas): void {
    for (let index = 0; index < this.shown; index++) {
      const stroke = sine(this.stroke + index * 20000) >> 6
      drawPlatypus(canvas, this.x[index] >> 8, this.y[index] >> 8, this.width, stroke)
    }
  }

  /** In full view, in the lower half of the room that there is to climb. */
  private pickHeight(index: i32): void {
    const room = this.stage.height - this.height
    // A strip shows the second row of the picture, which runs from the bill to the tail.
    const row =
      room < 0 ? Math.min(0, this.stage.height - 2) : this.random.between((room + 1) >> 1, room)
    this.y[index] = row * 256 + 128
  }

  private pickSpeeds(index: i32): void {
    const forward = this.random.between(300, 599)
    const upward = this.random.between(15, 149)
    if (!isCoarse(this.stage)) {
      const scale = div(this.width * 256, 100)
      this.speedX[index] = scaleSpeed(forward, scale)
      this.speedY[index] = scaleSpeed(upward, scale)
      return
    }
    // Slow enough to read, and climbing no more than half the room in one crossing.
    const room = Math.max(0, this.stage.height - this.height)
    this.speedX[index] = scaleSpeed(forward, 6 + (this.width >> 1))
    const climb = div(this.speedX[index] * room * upward, 300)
    this.speedY[index] = div(climb, this.stage.width + this.width)
  }
}
