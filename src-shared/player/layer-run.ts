import type { Assets } from '../assets/asset'
import { effectById } from '../effects/catalog'
import type { EffectDefinition } from '../effects/definition'
import { toKernelParams, type KernelParams } from '../effects/params'
import type { Canvas } from '../kernel/canvas'
import type { EffectKernel } from '../kernel/effect'
import { Inputs } from '../kernel/inputs'
import type { i32 } from '../kernel/int'
import type { Stage } from '../kernel/stage'
import type { Layer } from '../show/show'
import { applyInput, type InputEvent, type TimedInput } from './input'

/** Asked between steps, so that a long replay can be done a slice at a time. */
export type ShouldPause = () => boolean

/** One layer's kernel, and how far it has got. */
export class LayerRun {
  private readonly effect: EffectDefinition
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
    private readonly stage: Stage,
    private readonly fps: number,
    assets: Assets,
  ) {
    this.effect = effectById(layer.effect)
    this.params = toKernelParams(this.effect.params, layer.params, { stage, assets })
    this.stepsPerSecond = this.effect.stepsPerSecond(this.params, stage)
    this.warmUpSteps = (this.effect.memorySteps?.(this.params, stage) ?? Infinity) + 1
  }

  /** Blend and opacity may differ: they do not reach the kernel. */
  serves(layer: Layer, seed: i32): boolean {
    const { effect, params } = this.layer
    return layer.effect === effect && layer.params === params && seed === this.seed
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

  draw(canvas: Canvas): void {
    this.kernel?.draw(canvas)
    if (!this.effect.drawsSpots) canvas.sampleSpots()
  }

  /** Step 0 comes before frame 0. */
  private stepsThrough(sceneFrame: number): number {
    return sceneFrame < 0 ? 0 : Math.floor((sceneFrame * this.stepsPerSecond) / this.fps) + 1
  }

  private takeInputs(log: readonly TimedInput[]): void {
    for (; this.nextInput < log.length; this.nextInput++) {
      const { sceneFrame, event } = log[this.nextInput]
      const step = this.stepsThrough(sceneFrame - 1)
      if (step > this.nextStep) break
      if (event.type === 'tilt' && event.withKeys && this.effect.controls?.includes('keys'))
        continue
      // An action from before a warm-up is forgotten. A tilt still holds.
      if (event.type !== 'action') applyInput(this.inputs, event)
      else if (step === this.nextStep) this.waiting.push(event)
    }
    for (const action of this.waiting.splice(0, this.inputs.actions.length)) {
      applyInput(this.inputs, action)
    }
  }
}
