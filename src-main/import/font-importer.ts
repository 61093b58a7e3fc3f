import { runAlone } from '../jobs/job-worker'
import type { Importer } from './importers'

/** A font goes to the text layer in hand, or makes a scene of text. */
export const importFont: Importer = async (file, { layer }) => {
  const input = { name: file.name, bytes: await file.read() }
  const asset = await runAlone('font', input, new AbortController().signal)
  const layerId = layer?.effect === 'text' ? layer.id : undefined
  return { type: 'setContent', effect: 'text', asset, layerId }
}
