import { dirname } from 'node:path'
import { resolveTyped } from './folders'

/** Where file dialogs open, and where a bare file name lies. */
export class WorkingFolder {
  private last: string | undefined

  /** `atFirst` serves until the user has been somewhere. */
  constructor(private readonly atFirst: () => string) {}

  get path(): string {
    return this.last ?? this.atFirst()
  }

  resolve(typed: string): string {
    return resolveTyped(typed, this.path)
  }

  /** Works on a typed path, and remembers its folder if that went well. */
  async at<Value>(typed: string, work: (path: string) => Promise<Value>): Promise<Value> {
    const path = this.resolve(typed)
    const result = await work(path)
    this.last = dirname(path)
    return result
  }
}
