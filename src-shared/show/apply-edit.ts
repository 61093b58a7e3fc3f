import { castDraft, current, Immer, isDraft, type Draft } from 'immer'
import { animatedParamField } from '../animation/schema'
import { keyFor, usedAssets } from '../assets/usage'
import { effectById } from '../effects/catalog'
import { withPreset } from '../effects/presets'
import { withSoftening } from '../flashing/softening'
import { withBeatLengths } from '../music/beat-lengths'
import { changeMusic } from '../music/edits'
import { UserError } from '../user-error'
import type { Edit } from './edit'
import { LIMITS } from './limits'
import { editMarkers } from './markers'
import { editPlaylist } from './playlist-edits'
import { DEFAULT_LAYER, DEFAULT_SCENE, newId } from './show'
import type { Id, Layer, Scene, Show } from './show'
import { quote, validate } from './validate'

interface Outcome {
  /** For the Undo menu. */
  readonly label: string
  /** The scene or layer that the edit made. */
  readonly created?: Id
}

export interface EditResult extends Outcome {
  /** The same object as before if nothing changed. Untouched parts keep their identity too. */
  readonly show: Show
}

const SETTING_NAMES: Readonly<Record<string, string>> = {
  seconds: 'length',
  fps: 'frame rate',
  whiteBalance: 'white balance',
  maxMilliamps: 'current limit',
  colorOrder: 'colour order',
  rgbw: 'RGBW',
}

// Freezing would walk a custom layout's quarter of a million LEDs; the types are read-only already.
const immer = new Immer({ autoFreeze: false })

export function applyEdit(before: Show, edit: Edit): EditResult {
  const { show, ...outcome } = edited(before, edit)
  return { ...outcome, show: withBeatLengths(show, before) }
}

function edited(before: Show, edit: Edit): EditResult {
  const draft = immer.createDraft(before)
  const outcome = change(draft, edit)
  return { ...outcome, show: immer.finishDraft(draft) }
}

function change(show: Draft<Show>, edit: Edit): Outcome {
  switch (edit.type) {
    case 'addScene': {
      const scene = { ...DEFAULT_SCENE, id: newId(), layers: [newLayer(edit.effect)] }
      insertScene(show, edit.index ?? show.playlist.length, scene)
      return { label: 'Add scene', created: scene.id }
    }
    case 'duplicateScene': {
      const original = findScene(show, edit.sceneId)
      const plain = current(original)
      const layers = plain.layers.map((layer) => ({ ...layer, id: newId() }))
      const copy = { ...plain, id: newId(), layers }
      insertScene(show, show.playlist.indexOf(original) + 1, copy)
      return { label: 'Duplicate scene', created: copy.id }
    }
    case 'deleteScene':
      remove(show.playlist, findScene(show, edit.sceneId))
      return { label: 'Delete scene' }
    case 'moveScene':
      move(show.playlist, findScene(show, edit.sceneId), edit.index)
      return { label: 'Move scene' }
    case 'setScene': {
      const { name, seconds, transition } = edit
      return assign(findScene(show, edit.sceneId), { name, seconds, transition })
    }
    case 'setSceneInputs': {
      const scene = findScene(show, edit.sceneId)
      if (edit.inputs?.length) scene.inputs = castDraft(edit.inputs)
      else delete scene.inputs
      return { label: scene.inputs ? 'Record play' : 'Remove recorded play' }
    }
    case 'addLayer': {
      const { layers } = findScene(show, edit.sceneId)
      if (layers.length >= LIMITS.layersInScene) {
        throw new UserError(`A scene holds at most ${LIMITS.layersInScene} layers`)
      }
      const layer = newLayer(edit.effect)
      layers.push(castDraft(layer))
      return { label: 'Add layer', created: layer.id }
    }
    case 'deleteLayer':
      remove(...findLayer(show, edit.layerId))
      return { label: 'Delete layer' }
    case 'moveLayer':
      move(...findLayer(show, edit.layerId), edit.index)
      return { label: 'Move layer' }
    case 'setLayer': {
      const [, layer] = findLayer(show, edit.layerId)
      if (edit.effect !== undefined && edit.effect !== layer.effect) layer.params = {}
      return assign(layer, { ...edit, type: undefined, layerId: undefined })
    }
    case 'applyPreset':
      return applyPreset(findLayer(show, edit.layerId)[1], edit.name)
    case 'setParam':
      return setParam(findLayer(show, edit.layerId)[1], edit.key, edit.value)
    case 'setContent':
      return setContent(show, edit)
    case 'changeMusic':
      return adopt(show, changeMusic(current(show), edit.change))
    case 'setSceneBeats': {
      const scene = findScene(show, edit.sceneId)
      if (edit.beats === null) delete scene.beats
      else scene.beats = edit.beats
      return { label: 'Change length' }
    }
    case 'trimScenes':
    case 'moveScenes':
    case 'deleteScenes':
    case 'duplicateScenes':
    case 'splitScene':
    case 'pasteScenes':
      return adopt(show, editPlaylist(current(show), edit))
    case 'addMarkers':
    case 'setMarker':
    case 'deleteMarker':
      return adopt(show, editMarkers(current(show), edit))
    case 'soften':
      return adopt(show, {
        show: withSoftening(current(show), edit.scenes),
        label: 'Soften flashing',
      })
    case 'setShow':
      return assign(show, { fps: edit.fps, seed: edit.seed, layout: edit.layout })
    case 'setPanel':
      assign(show, { layout: edit.layout })
      assign(show.output, { colorOrder: edit.colorOrder, rgbw: edit.rgbw })
      return { label: 'Set up panel' }
    case 'setBoard':
      show.board = castDraft(edit.board)
      return { label: 'Change board' }
    case 'setOutput':
      return assign(show.output, { ...edit, type: undefined })
  }
}

/** Takes in an edit that was made without the draft. */
function adopt(draft: Draft<Show>, { show, ...outcome }: EditResult): Outcome {
  Object.assign(draft, show)
  return outcome
}

function newLayer(effect: string): Layer {
  return { ...DEFAULT_LAYER, id: newId(), effect }
}

function setContent(show: Draft<Show>, edit: Extract<Edit, { type: 'setContent' }>): Outcome {
  const { effect, asset, layerId, sceneId, name, seconds } = edit
  let created: Id | undefined
  let layer: Draft<Layer>
  if (layerId !== undefined) {
    change(show, { type: 'setLayer', layerId, effect })
    layer = findLayer(show, layerId)[1]
  } else {
    const type = sceneId === undefined ? 'addScene' : 'addLayer'
    created = change(show, { type, effect, sceneId } as Edit).created
    const scene = findScene(show, sceneId ?? (created as Id))
    if (sceneId === undefined) assign(scene, { name, seconds })
    layer = scene.layers[scene.layers.length - 1]
    layer.params = {}
  }
  for (const [key, value] of Object.entries(edit.params ?? {})) setParam(layer, key, value)

  const definition = effectById(effect)
  if (asset) {
    const [param] =
      Object.entries(definition.params).find(
        ([, spec]) => spec.type === 'asset' && spec.kind === asset.type,
      ) ?? []
    if (!param) throw new UserError(`${definition.name} takes no ${asset.type}`)
    const key = keyFor(asset)
    if (layer.params[param] !== key) {
      layer.params[param] = key
      const { playlist, assets } = current(show)
      show.assets = castDraft(usedAssets({ playlist, assets: { [key]: asset, ...assets } }))
      if (
        Object.values(show.assets).reduce((sum, { data }) => sum + data.length, 0) >
        LIMITS.assetData
      ) {
        const most = `${LIMITS.assetData / 1e6} MB of pictures`
        throw new UserError(
          `Cannot add ${asset.name || `the ${asset.type}`}: a show holds at most ${most}`,
        )
      }
    }
  }
  const verb = created === undefined ? 'Change' : 'Add'
  return { label: edit.label ?? `${verb} ${asset?.type ?? definition.name.toLowerCase()}`, created }
}

function insertScene(show: Draft<Show>, index: number, scene: Scene): void {
  if (show.playlist.length >= LIMITS.scenes) {
    throw new UserError(`A show holds at most ${LIMITS.scenes} scenes`)
  }
  show.playlist.splice(index, 0, castDraft(scene))
}

// They search the plain playlist: going through the draft would make a proxy of every scene.

function findScene(show: Draft<Show>, id: Id): Draft<Scene> {
  const at = plainPlaylist(show).findIndex((scene) => scene.id === id)
  if (at < 0) throw new UserError('That scene is no longer in the show')
  return show.playlist[at]
}

function findLayer(show: Draft<Show>, id: Id): [siblings: Draft<Layer>[], layer: Draft<Layer>] {
  for (const [at, scene] of plainPlaylist(show).entries()) {
    const place = scene.layers.findIndex((layer) => layer.id === id)
    if (place >= 0) return [show.playlist[at].layers, show.playlist[at].layers[place]]
  }
  throw new UserError('That layer is no longer in the show')
}

function plainPlaylist({ playlist }: Draft<Show>): readonly Scene[] {
  return isDraft(playlist) ? current(playlist) : playlist
}

function remove<Item>(list: Item[], item: Item): void {
  list.splice(list.indexOf(item), 1)
}

function move<Item>(list: Item[], item: Item, index: number): void {
  if (list.indexOf(item) === Math.min(index, list.length - 1)) return
  remove(list, item)
  list.splice(index, 0, item)
}

/** Sets the values that are given and that differ. */
function assign(target: object, values: Record<string, unknown>): Outcome {
  const settings = target as Record<string, unknown>
  const changed = Object.keys(values).filter((key) => {
    return (
      values[key] !== undefined && JSON.stringify(values[key]) !== JSON.stringify(settings[key])
    )
  })
  for (const key of changed) settings[key] = values[key]
  return { label: `Change ${changed.map((key) => SETTING_NAMES[key] ?? key).join(' and ')}` }
}

function applyPreset(layer: Draft<Layer>, name: string): Outcome {
  const effect = effectById(layer.effect)
  const preset = effect.presets.find((candidate) => candidate.name === name)
  if (!preset) throw new UserError(`${effect.name} has no preset ${quote(name)}`)
  assign(layer, { params: withPreset(effect, preset, layer.params) })
  return { label: `Apply ${name}` }
}

function setParam(layer: Draft<Layer>, key: string, typed: unknown): Outcome {
  const effect = effectById(layer.effect)
  if (!Object.hasOwn(effect.params, key)) {
    throw new UserError(`${effect.name} has no parameter ${quote(key)}`)
  }
  const spec = effect.params[key]
  const value =
    typed === null ? spec.default : validate(animatedParamField(spec), typed, spec.label)
  if (typed === null) delete layer.params[key]
  else if (JSON.stringify(value) !== JSON.stringify(layer.params[key] ?? spec.default)) {
    layer.params[key] = castDraft(value)
  }
  return { label: `Change ${spec.label.toLowerCase()}` }
}
