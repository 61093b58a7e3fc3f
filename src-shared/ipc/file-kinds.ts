interface FileKindInfo {
  readonly name: string
  /** Extensions that an Open dialog of this kind offers. Saving uses the kind itself. */
  readonly opens: readonly string[]
}

export const FILE_KINDS = {
  ledshow: { name: 'Emberloom show', opens: ['ledshow', 'uf2'] },
  uf2: { name: 'UF2 for a board', opens: [] },
  json: { name: 'Layout or LED map', opens: ['json', 'xmodel'] },
  rgb: { name: 'Raw RGB frames', opens: [] },
} satisfies Record<string, FileKindInfo>

export type FileKind = keyof typeof FILE_KINDS

export function extensionsFor(request: { action: 'open' | 'save'; kind: FileKind }): string[] {
  return request.action === 'open' ? FILE_KINDS[request.kind].opens : [request.kind]
}
