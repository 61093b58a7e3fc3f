import { importKindOf, type ImportKind } from '@shared/ipc/file-kinds'
import type { Edit } from '@shared/show/edit'
import type { Layer, Show } from '@shared/show/show'
import { UserError } from '@shared/user-error'
import { importMedia, importPicture } from './content'
import { importPalette } from './palette/import-palette'
import { importFont } from './font-importer'

export interface ImportedFile {
  /** Without its folder. */
  readonly name: string
  /** A file dropped on a browser has none. */
  readonly path: string | null
  read(): Promise<Uint8Array>
}

export interface ImportPlace {
  readonly show: Show
  /** The layer that the user has in hand. */
  readonly layer?: Layer
  /** The parameter that the file was chosen for. A dropped file has none. */
  readonly key?: string
}

/** Reads a file, and gives the one edit that brings it into the show. */
export type Importer = (file: ImportedFile, place: ImportPlace) => Promise<Edit>

/** By the kinds of `IMPORT_KINDS`. */
const IMPORTERS: Partial<Record<ImportKind, Importer>> = {
  picture: importPicture,
  video: importMedia('video'),
  sequence: importMedia('sequence'),

  palette: importPalette,
  font: importFont,
}

export function importEdit(file: ImportedFile, place: ImportPlace): Promise<Edit> {
  const kind = importKindOf(file.name)
  const importer = kind && IMPORTERS[kind]
  if (!importer) throw new UserError(`Cannot open ${file.name}: Emberloom reads no such files`)
  return importer(file, place)
}
