import { basename, dirname, relative, resolve, sep } from 'node:path'
import { effectById } from '@shared/effects/catalog'
import type { FileParam } from '@shared/effects/params'
import { LIMITS } from '@shared/show/limits'
import type { Layer, Show } from '@shared/show/show'
import { quote } from '@shared/show/validate'
import { UserError } from '@shared/user-error'

export interface NamedFile {
  readonly key: string
  readonly kind: FileParam['kind']
  readonly path: string
}

/** On Windows this names another computer, which merely looking would contact. */
const NETWORK_PATH = /^[\\/][\\/?]+/

export const isNetworkPath = (path: string): boolean => NETWORK_PATH.test(path)

export function filesOf({ effect, params }: Layer): NamedFile[] {
  return Object.entries(effectById(effect).params).flatMap(([key, spec]) =>
    spec.type === 'file' && params[key]
      ? [{ key, kind: spec.kind, path: String(params[key]) }]
      : [],
  )
}

function mapPaths(show: Show, newPath: (path: string) => string): Show {
  // A show file can hold neither an empty path nor a very long one.
  const change = (path: string): string => {
    const result = newPath(path) || '.'
    if (result.length <= LIMITS.pathLength) return result
    throw new UserError(`${quote(path)} is too long for a path`)
  }
  const changed = (layer: Layer): Layer => {
    const paths = filesOf(layer).map(({ key, path }) => [key, change(path)])
    return { ...layer, params: { ...layer.params, ...Object.fromEntries(paths) } }
  }
  const playlist = show.playlist.map((scene) => ({ ...scene, layers: scene.layers.map(changed) }))
  const music = show.music && { ...show.music, file: change(show.music.file) }
  return { ...show, playlist, ...(music && { music }) }
}

/** For a show that has no folder, or is going where its files cannot follow. */
export function withBareNames(show: Show): Show {
  return mapPaths(show, (path) => basename(path.replaceAll('\\', '/')))
}

/** For a show just read from `showPath`. */
export function withWholePaths(show: Show, showPath: string): Show {
  return mapPaths(show, (path) => resolve(dirname(showPath), path.replace(NETWORK_PATH, '')))
}

/** For a show about to be written to `showPath`. A bare name that was never found stays. */
export function withRelativePaths(show: Show, showPath: string): Show {
  const folder = dirname(showPath)
  return mapPaths(show, (path) => relative(folder, resolve(folder, path)).replaceAll(sep, '/'))
}
