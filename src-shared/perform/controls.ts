import { effectById } from '../effects/catalog'
import { isInUse } from '../effects/presets'
import type { Edit } from '../show/edit'
import type { Layer, Scene } from '../show/show'
import { SWITCHES, type LayerControl, type MidiSource, type MidiTarget } from './state'

/** A number that a slider or a knob can set. */
export interface Dial {
  readonly target: LayerControl
  readonly label: string
  readonly range: { readonly min: number; readonly max: number; readonly unit?: string }
  /** `null` while it is animated, when a knob must not wipe out its keyframes. */
  readonly value: number | null
  edit(value: number): Edit
}

export function dialsOf(scene: Scene, layer: Layer): Dial[] {
  const { id: layerId, effect, opacity } = layer
  const nth = scene.layers.filter((other) => other.effect === effect).indexOf(layer)
  const specs = effectById(effect).params
  const params = Object.entries(specs).flatMap(([key, spec]): Dial[] => {
    if (spec.type !== 'number' || !isInUse(specs, key, layer.params)) return []
    const value = layer.params[key] ?? spec.default
    return [
      {
        target: { type: 'layer', effect, nth, key },
        label: spec.label,
        range: spec,
        value: typeof value === 'number' ? value : null,
        edit: (value) => ({ type: 'setParam', layerId, key, value }),
      },
    ]
  })
  return params.concat({
    target: { type: 'layer', effect, nth, key: null },
    label: 'Opacity',
    range: { min: 0, max: 100, unit: '%' },
    value: typeof opacity === 'number' ? Math.round(opacity * 100) : null,
    edit: (percent) => ({ type: 'setLayer', layerId, opacity: percent / 100 }),
  })
}

/** The same for targets that mean the same, and different for any others. */
export function targetKey(target: MidiTarget): string {
  return JSON.stringify(target, ['type', 'id', 'index', 'effect', 'nth', 'key'])
}

export function targetLabel(target: MidiTarget): string {
  if (target.type === 'switch') return SWITCHES[target.id]
  if (target.type === 'brightness') return 'Master brightness'
  if (target.type === 'scene') return `Scene ${target.index + 1}`
  const { name, params } = effectById(target.effect)
  const label = target.key === null ? 'Opacity' : (params[target.key]?.label ?? target.key)
  return `${name}${target.nth > 0 ? ` ${target.nth + 1}` : ''}: ${label}`
}

export function sourceLabel({ kind, channel, number }: MidiSource): string {
  return `${kind === 'note' ? 'Note' : 'CC'} ${number}${channel > 1 ? `, channel ${channel}` : ''}`
}
