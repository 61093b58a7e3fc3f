import type { i32 } from '../kernel/int'
import { kernelStops } from '../palettes/gradient'
import { stopsOf, type PaletteId } from '../palettes/palettes'

interface Described {
  readonly label: string
  /** One sentence for the inspector and the effect reference. */
  readonly help: string
}

/** A whole number. */
export interface NumberParam extends Described {
  readonly type: 'number'
  readonly min: number
  readonly max: number
  readonly unit?: string
  readonly default: number
}

/** `#rrggbb` in the file, an opaque `Color` in the kernel. */
export interface ColorParam extends Described {
  readonly type: 'color'
  readonly default: string
}

/** An option's id in the file, its place in `options` in the kernel. */
export interface ChoiceParam extends Described {
  readonly type: 'choice'
  readonly options: readonly { readonly id: string; readonly label: string }[]
  readonly default: string
}

export interface ToggleParam extends Described {
  readonly type: 'toggle'
  readonly default: boolean
}

/** A palette's id or a gradient in the file; in the kernel, what `new Palette` takes. */
export interface PaletteParam extends Described {
  readonly type: 'palette'
  readonly default: PaletteId
}

export type ParamSpec = NumberParam | ColorParam | ChoiceParam | ToggleParam | PaletteParam
export type ParamSpecs = Readonly<Record<string, ParamSpec>>

/** A parameter as the show file holds it. */
export type ParamValue = ParamSpec['default']

/** The parameters as a kernel reads them. */
export type KernelParams<Specs extends ParamSpecs = ParamSpecs> = {
  readonly [Key in keyof Specs]: KernelValue<Specs[Key]>
}

type KernelValue<Spec> = Spec extends ToggleParam
  ? boolean
  : Spec extends PaletteParam
    ? Int32Array
    : i32

function kernelValue(spec: ParamSpec, value: ParamValue): KernelValue<ParamSpec> {
  switch (spec.type) {
    case 'color':
      return Number.parseInt(String(value).slice(1), 16) | (0xff << 24)
    case 'choice':
      return spec.options.findIndex((option) => option.id === value)
    case 'toggle':
      return value === true
    case 'palette':
      return kernelStops(stopsOf(String(value)) ?? [])
    case 'number':
      return Number(value)
  }
}

/** Converts a layer's valid parameters for its kernel, filling in the defaults. */
export function toKernelParams(
  specs: ParamSpecs,
  values: Readonly<Record<string, ParamValue>>,
): KernelParams {
  return Object.fromEntries(
    Object.entries(specs).map(([key, spec]) => [
      key,
      kernelValue(spec, values[key] ?? spec.default),
    ]),
  )
}
