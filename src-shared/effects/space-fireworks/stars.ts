import type { Canvas } from '../../kernel/canvas'
import { BLACK, type Color } from '../../kernel/color'
import { clamp, div, type i32 } from '../../kernel/int'
import type { Random } from '../../kernel/random'
import type { Stage } from '../../kernel/stage'
import { drawSoftPoint, FULL_SCALE, isCoarse, scaleSpeed, sceneScale } from './scale'

const STAR: Color = BLACK | 0xcecbce
const USUAL_COUNT = 25
/** A small display has one star for this many cells, where the full screen has the usual count. */
const CELLS_PER_STAR = 28
const SLOWEST_SCALE = 20

function starCount(stage: Stage, wanted: i32): i32 {
  const room = clamp(div(stage.cellCount, CELLS_PER_STAR), 1, USUAL_COUNT)
  return div(wanted * room + USUAL_COUNT - 1, USUAL_COUNT)
}

/** Stars that drift to the right and come round again. */
export class Stars {
  readonly x: Int32Array
  readonly y: Int32Array
  readonly speed: Int16Array
  private shown: i32
  private readonly stage: Stage
  private readonly scale: i32

  constructor(stage: Stage, wanted: i32, random: Random) {
    const count = starCount(stage, wanted)
    this.shown = count
    this.stage = stage
    this.scale = Math.max(sceneScale(stage), SLOWEST_SCALE)
    this.x = new Int32Array(count)
    this.y = new Int32Array(count)
    this.speed = new Int16Array(count)
    for (let star = 0; star < count; star++) {
      this.x[star] = random.below(stage.width) * 256 + 128
      this.y[star] = random.below(stage.height) * 256 + 128
      this.speed[star] = scaleSpeed(random.between(10, 99), this.scale)
    }
  }

  /** At most as many as it was made with. The others drift on unseen. */
  show(wanted: i32): void {
    this.shown = starCount(this.stage, wanted)
  }

  advance(): void {
    const end = this.stage.width * 256
    for (let star = 0; star < this.x.length; star++) {
      this.x[star] += this.speed[star]
      if (this.x[star] >= end) this.x[star] -= end
    }
  }

  draw(canvas: Canvas): void {
    const size = Math.max(1, div(this.scale, FULL_SCALE))
    for (let star = 0; star < this.shown; star++) {
      if (isCoarse(this.stage)) {
        // Slow stars are far and faint, and none outshines a spark.
        const opacity = 70 + div(this.speed[star] * 70, this.scale)
        drawSoftPoint(canvas, this.x[star], this.y[star], STAR, opacity)
      } else {
        canvas.fillRect(this.x[star] >> 8, this.y[star] >> 8, size, size, STAR)
      }
    }
  }
}
