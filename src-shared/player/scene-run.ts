import type { Assets } from '../assets/asset'
import { blendLayer } from '../kernel/blend'
import type { Canvas } from '../kernel/canvas'
import { BLACK } from '../kernel/color'
import type { i32 } from '../kernel/int'
import type { Stage } from '../kernel/stage'
import { BLENDS, type Id, type Layer } from '../show/show'
import type { InputEvent, TimedInput } from './input'
import { LayerRun, type ShouldPause } from './layer-run'
import { kernelOpacity, shownLayers } from './layer-setup'

/** One showing of a scene. It keeps its inputs, so that an edited layer can replay them. */
export class SceneRun {
  private readonly log: TimedInput[] = []
  private layers: readonly Layer[] = []
  private runs = new Map<Id, LayerRun>()
  private nextFrame = 0
  /** Frames that it has run while the playhead stood still. */
  lingered = 0

  constructor(
    private readonly stage: Stage,
    private readonly fps: number,
  ) {}

  get hasInputs(): boolean {
    return this.log.length > 0 || this.lingered > 0
  }

  /** Takes effect from the frame after the last one reached. */
  addInput(event: InputEvent): void {
    this.log.push({ sceneFrame: this.nextFrame, event })
  }

  /** Keeps the kernels of the layers that have not changed. */
  setLayers(layers: readonly Layer[], seeds: ReadonlyMap<Id, i32>, assets: Assets): void {
    this.layers = shownLayers(layers)
    this.runs = new Map(
      this.layers.map((layer) => {
        const seed = seeds.get(layer.id) ?? 0
        const run = this.runs.get(layer.id)
        const kept = run?.serves(layer, seed) ? run : undefined
        return [layer.id, kept ?? new LayerRun(layer, seed, this.stage, this.fps, assets)]
      }),
    )
  }

  advance(sceneFrame: number, shouldPause: ShouldPause): boolean {
    const frame = sceneFrame + this.lingered
    this.nextFrame = frame + 1
    return [...this.runs.values()].every((run) => run.advance(frame, this.log, shouldPause))
  }

  draw(target: Canvas, scratch: Canvas): void {
    target.fill(BLACK)
    for (const layer of this.layers) {
      this.runs.get(layer.id)?.draw(scratch)
      blendLayer(target, scratch, BLENDS[layer.blend].mode, kernelOpacity(layer))
    }
  }
}
