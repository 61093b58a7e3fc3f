import type { Canvas } from '../../kernel/canvas'
import { BLACK, mix, WHITE, type Color } from '../../kernel/color'
import { div, type i32 } from '../../kernel/int'
import type { Random } from '../../kernel/random'
import type { Stage } from '../../kernel/stage'
import { cosine, sine, TURN, UNIT } from '../../kernel/trig'
import { drawSoftPoint, FULL_SCALE, isCoarse, scaleSpeed, sceneScale } from './scale'

const POOL = 64
export const BURST = 10
const COLORS = Int32Array.of(0xe60000, 0xff8e00, 0xffef00, 0x008221, 0x004dff)
/** The same five at full strength, for LEDs, where gamma would leave the green nearly dark. */
const LED_COLORS = Int32Array.of(0xff1818, 0xff9800, 0xffef00, 0x00ff50, 0x2878ff)
/** Steps for which a new spark on a small display is still white-hot. */
const FLASH_STEPS = 4
/** Added to the scale of a small display, so that a burst spreads over several cells. */
const COARSE_BOOST = 20
const TRAIL_POINTS = 10

/** A fixed pool of sparks that fly straight until their time is up or they reach an edge. */
export class Sparks {
  readonly x: Int32Array = new Int32Array(POOL)
  readonly y: Int32Array = new Int32Array(POOL)
  readonly speedX: Int16Array = new Int16Array(POOL)
  readonly speedY: Int16Array = new Int16Array(POOL)
  /** Steps left; 0 is a dead spark. */
  readonly life: Uint8Array = new Uint8Array(POOL)
  private readonly age: Uint8Array = new Uint8Array(POOL)
  private readonly tint: Uint8Array = new Uint8Array(POOL)
  private readonly stage: Stage
  private readonly random: Random
  private readonly scale: i32

  constructor(stage: Stage, random: Random) {
    this.stage = stage
    this.random = random
    this.scale = sceneScale(stage) + (isCoarse(stage) ? COARSE_BOOST : 0)
  }

  deadCount(): i32 {
    let count = 0
    for (let spark = 0; spark < POOL; spark++) if (this.life[spark] === 0) count++
    return count
  }

  /** Revives up to BURST dead sparks at the middle of a cell, and returns their colour. */
  burst(column: i32, row: i32): Color {
    const tint = this.random.below(COLORS.length)
    const heading = this.random.next() & (TURN - 1)
    let wanted = BURST
    for (let spark = 0; spark < POOL && wanted > 0; spark++) {
      if (this.life[spark] !== 0) continue
      wanted--
      this.x[spark] = column * 256 + 128
      this.y[spark] = row * 256 + 128
      if (isCoarse(this.stage)) this.launchInRing(spark, heading + div(wanted * TURN, BURST))
      else this.launchAnyhow(spark)
      this.life[spark] = this.random.between(25, 34)
      this.age[spark] = 0
      this.tint[spark] = tint
    }
    return this.colorOf(tint)
  }

  advance(): void {
    for (let spark = 0; spark < POOL; spark++) {
      if (this.life[spark] === 0) continue
      this.x[spark] += this.speedX[spark]
      this.y[spark] += this.speedY[spark]
      this.age[spark]++
      const column = this.x[spark] >> 8
      const row = this.y[spark] >> 8
      const inside = column >= 0 && row >= 0 && column < this.stage.width && row < this.stage.height
      this.life[spark] = inside ? this.life[spark] - 1 : 0
    }
  }

  draw(canvas: Canvas, trails: boolean): void {
    const size = Math.max(1, div(this.scale, FULL_SCALE))
    for (let spark = 0; spark < POOL; spark++) {
      if (this.life[spark] === 0) continue
      const color = this.colorOf(this.tint[spark])
      const x = this.x[spark]
      const y = this.y[spark]
      const opacity = Math.min(255, this.life[spark] * 24)
      if (trails) this.drawTrail(canvas, spark, color, opacity)
      if (isCoarse(this.stage)) {
        const glare = Math.max(0, FLASH_STEPS - this.age[spark]) * 60
        drawSoftPoint(canvas, x, y, mix(color, WHITE, glare), opacity)
      } else {
        canvas.fillRect((x >> 8) - size, y >> 8, 3 * size, size, color)
        canvas.fillRect(x >> 8, (y >> 8) - size, size, 3 * size, color)
      }
    }
  }

  private colorOf(tint: i32): Color {
    return (isCoarse(this.stage) ? LED_COLORS[tint] : COLORS[tint]) | BLACK
  }

  private launchAnyhow(spark: i32): void {
    this.speedX[spark] = scaleSpeed(this.random.between(-200, 199), this.scale)
    this.speedY[spark] = scaleSpeed(this.random.between(-200, 199), this.scale)
  }

  /** Among few cells, a scatter is just a blot; a ring reads as a burst. On a strip it lies flat. */
  private launchInRing(spark: i32, angle: i32): void {
    const isStrip = Math.min(this.stage.width, this.stage.height) < 3
    const speed = scaleSpeed(this.random.between(170, 199), isStrip ? 2 * this.scale : this.scale)
    this.speedX[spark] = this.stage.width < 3 ? 0 : div(cosine(angle) * speed, UNIT)
    this.speedY[spark] = this.stage.height < 3 ? 0 : div(sine(angle) * speed, UNIT)
  }

  private drawTrail(canvas: Canvas, spark: i32, color: Color, opacity: i32): void {
    for (let back = Math.min(this.age[spark], TRAIL_POINTS); back > 0; back--) {
      const x = this.x[spark] - back * this.speedX[spark]
      const y = this.y[spark] - back * this.speedY[spark]
      drawSoftPoint(canvas, x, y, color, (opacity * (256 - back * 20)) >> 8)
    }
  }
}
