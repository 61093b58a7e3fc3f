import type { Assets } from '../assets/asset'
import { effectById } from '../effects/catalog'
import type { EffectDefinition } from '../effects/definition'
import { toKernelParams, type KernelParams } from '../effects/params'
import type { Canvas } from '../kernel/canvas'
import type { EffectKernel } from '../kernel/effect'
import { Action, Inputs, TOUCH_SPAN } from '../kernel/inputs'
import type { i32 } from '../kernel/int'
import type { Placement } from '../kernel/placement'
import type { Stage } from '../kernel/stage'
import type { Layer } from '../show/show'
import { applyInput, type InputEvent, type TimedInput } from './input'
import { layerRate, placementOf } from './layer-setup'

/** Asked between steps, so that a long replay can be done a slice at a time. */
export type ShouldPause = () => boolean

const KERNEL_KEYS = ['effect', 'params', 'region', 'mirror', 'rotation', 'speed'] as const

/** One layer's kernel, and how far it has got. */
export class LayerRun {
  private readonly effect: EffectDefinition
  private readonly placement: Placement | undefined
  /** The effect's own, which is the display's unless the layer has a placement. */
  private readonly stage: Stage
  private readonly params: KernelParams
  private readonly stepsPerSecond: number
  /** A kernel started this many steps back gives the same picture as one started at step 0. */
  private readonly warmUpSteps: number

  private kernel: EffectKernel | undefined
  private inputs = new Inputs()
  /** Actions that one step had no room for. */
  private waiting: InputEvent[] = []
  private nextStep = 0
  private nextInput = 0

  constructor(
    private readonly layer: Layer,
    private readonly seed: i32,
    private readonly display: Stage,
    private readonly fps: number,
    assets: Assets,
  ) {
    this.placement = placementOf(layer, display)
    const stage = this.placement?.canvas.stage ?? display
    this.stage = stage
    this.effect = effectById(layer.effect)
    this.params = toKernelParams(this.effect.params, layer.params, { stage, assets })
    this.stepsPerSecond = layerRate(layer, this.effect.stepsPerSecond(this.params, stage))
    this.warmUpSteps = (this.effect.memorySteps?.(this.params, stage) ?? Infinity) + 1
  }

  /** Blend and opacity may differ: they do not reach the kernel. */
  serves(layer: Layer, seed: i32): boolean {
    return seed === this.seed && KERNEL_KEYS.every((key) => layer[key] === this.layer[key])
  }

  /** Runs the kernel to a frame of its scene, backwards too. False if it paused on the way. */
  advance(sceneFrame: number, log: readonly TimedInput[], shouldPause: ShouldPause): boolean {
    const target = this.stepsThrough(sceneFrame)
    if (!this.kernel || target < this.nextStep) {
      this.kernel = new this.effect.kernel(this.stage, this.params, this.seed)
      this.inputs = new Inputs()
      this.nextStep = 0
      this.nextInput = 0
    }
    this.nextStep = Math.max(this.nextStep, target - this.warmUpSteps)
    while (this.nextStep < target) {
      this.takeInputs(log)
      this.kernel.tick(this.nextStep++, this.inputs)
      this.inputs.actionCount = 0
      if (this.nextStep < target && shouldPause()) return false
    }
    return true
  }

  draw(target: Canvas): void {
    const canvas = this.placement?.canvas ?? target
    this.kernel?.draw(canvas)
    if (!this.effect.drawsSpots) canvas.sampleSpots()
    this.placement?.copyTo(target)
  }

  /** Step 0 comes before frame 0. */
  private stepsThrough(sceneFrame: number): number {
    // The millionth makes up for rounding in a rate such as 1000/33.
    const steps = (sceneFrame * this.stepsPerSecond) / this.fps + 1e-6
    return sceneFrame < 0 ? 0 : Math.floor(steps) + 1
  }

  private takeInputs(log: readonly TimedInput[]): void {
    for (; this.nextInput < log.length; this.nextInput++) {
      const { sceneFrame, event } = log[this.nextInput]
      const step = this.stepsThrough(sceneFrame - 1)
      if (step > this.nextStep) break
      if (event.type === 'tilt' && event.withKeys && this.effect.controls?.includes('keys'))
        continue
      // An action from before a warm-up is forgotten. A tilt still holds.
      if (event.type !== 'action') this.apply(event)
      else if (step === this.nextStep) this.waiting.push(event)
    }
    for (const action of this.waiting.splice(0, this.inputs.actions.length)) {
      this.apply(action)
    }
  }

  /** Tilts and touches reach the effect as they lie on its own stage. */
  private apply(event: InputEvent): void {
    const { placement, inputs, display, stage } = this
    if (placement && event.type === 'action' && event.action === Action.Touch) {
      const column = Math.floor((event.x * display.width) / TOUCH_SPAN)
      const row = Math.floor((event.y * display.height) / TOUCH_SPAN)
      const cell = placement.sources[row * display.width + column]
      if (cell < 0) return
      const x = (((cell % stage.width) + 0.5) * TOUCH_SPAN) / stage.width
      const y = ((Math.floor(cell / stage.width) + 0.5) * TOUCH_SPAN) / stage.height
      return inputs.addAction(Action.Touch, Math.floor(x), Math.floor(y))
    }
    applyInput(inputs, event)
    if (event.type === 'tilt') placement?.turnTilt(inputs)
  }
}
