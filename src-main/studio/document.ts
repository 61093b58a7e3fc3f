import { EventEmitter } from 'node:events'
import { basename, extname } from 'node:path'
import { withoutBulk } from '@shared/assets/usage'
import { EXAMPLES, type ExampleId } from '@shared/examples'
import type { DocumentState } from '@shared/ipc/state'
import { applyEdit } from '@shared/show/apply-edit'
import type { Edit } from '@shared/show/edit'
import { SHOW_EXTENSION } from '@shared/show/file'
import { requireOpenable } from '@shared/show/openable'
import { EMPTY_SHOW, type Id, type Show } from '@shared/show/show'
import { messageOf, UserError } from '@shared/user-error'
import { SongCopies } from '../music/song-copies'
import { Queue } from '../system/queue'
import { CodedFailure } from './failure'
import { History } from './history'
import { RecentShows } from './recent'
import { Recovery, type Unsaved } from './recovery'
import { isImported, isUf2, readExample, readShow, stampOf, writeShow } from './show-files'

/** The most work that a crash can lose, and the most often that a drag writes to the disk. */
const AUTOSAVE_MS = 200

interface DocumentEvents {
  change: []
  /** Another show took this one's place. */
  replace: []
  problem: [message: string]
}

/** The open show: its history, its file and its recovery copy. */
export class ShowDocument extends EventEmitter<DocumentEvents> {
  private history = new History<Show>(EMPTY_SHOW)
  private path: string | null = null
  private stamp: string | null = null
  private untitledName = 'Untitled'
  /** The show as its file has it, or as it began. `null` for recovered edits. */
  private clean: Show | null = EMPTY_SHOW
  private welcomeShow: Show | undefined
  private uf2Song: string | undefined

  private readonly recent: RecentShows
  private readonly recovery: Recovery
  private readonly songCopies: SongCopies
  private readonly fileWork = new Queue()
  private autosaveTimer: NodeJS.Timeout | undefined
  private autosaveFailed = false

  /** `prepare` finishes a show that has just been read from its file. */
  constructor(
    stateFolder: string,
    private readonly prepare = async (show: Show): Promise<Show> => show,
  ) {
    super()
    this.recent = new RecentShows(stateFolder)
    this.recovery = new Recovery(stateFolder)
    this.songCopies = new SongCopies(stateFolder)
  }

  get show(): Show {
    return this.history.current
  }

  /** The song is still the one that a UF2 named, without holding it. */
  get hasUf2Song(): boolean {
    return this.uf2Song !== undefined && this.uf2Song === this.show.music?.file
  }

  get state(): DocumentState {
    const { show, path, history } = this
    return {
      show: withoutLevels(withoutBulk(show)),
      name: path === null ? this.untitledName : basename(path, extname(path)),
      path,
      dirty: show !== this.clean,
      recovered: this.clean === null,
      welcome: show === this.welcomeShow && path === null,
      undoLabel: history.undoLabel,
      redoLabel: history.redoLabel,
      recent: this.recent.paths,
    }
  }

  /** Opens the show asked for; otherwise unsaved edits, the last show, or the example. */
  async start(path?: string): Promise<void> {
    await this.recent.load()
    if (path !== undefined) return this.open(path, true)
    const unsaved = await this.recovery.claim()
    if (unsaved) return this.replace(unsaved, null)
    const [last] = this.recent.paths
    if (last === undefined) return this.welcome()
    return this.open(last, true).catch(() => this.welcome())
  }

  /** `check` may refuse the result, by throwing, before anything has seen it. */
  edit(edit: Edit, gesture?: string, check?: (before: Show, after: Show) => void): Id | null {
    const { show, label, created } = applyEdit(this.show, edit, this.history.before(gesture))
    if (show !== this.show) {
      requireOpenable(this.show, show)
      check?.(this.show, show)
      this.history.push(show, label, gesture)
      this.changed()
    }
    return created ?? null
  }

  cancelGesture(gesture: string): void {
    this.history.cancel(gesture)
    this.changed()
  }

  undo(): void {
    this.history.undo()
    this.changed()
  }

  redo(): void {
    this.history.redo()
    this.changed()
  }

  startNew(discard: boolean): void {
    this.guardUnsaved(discard)
    const { layout, output, board } = this.show
    const show = { ...EMPTY_SHOW, layout, output, ...(board && { board }) }
    this.replace({ show, path: null, stamp: null }, show)
  }

  /** A file that cannot be read changes nothing. */
  open(path: string, discard: boolean): Promise<void> {
    return this.fileWork.run(async () => {
      const stamp = await stampOf(path)
      const show = await this.prepare(await readShow(path))
      if (isImported(path)) return this.adopt(show, path, discard)
      this.guardUnsaved(discard)
      await this.recent.add(path)
      const unsaved = await this.recovery.claim(path)
      if (unsaved) this.replace(unsaved, null)
      else this.replace({ show, path, stamp }, show)
    })
  }

  async openExample(example: ExampleId, discard: boolean): Promise<void> {
    this.adopt(await readExample(example), EXAMPLES[example].name, discard)
  }

  /** Takes a show that has no file of ours to be saved to, such as one read from a UF2. */
  adopt(show: Show, fileName: string, discard: boolean): void {
    this.guardUnsaved(discard)
    const name = basename(fileName, extname(fileName))
    const uf2Song = isUf2(fileName) ? show.music?.file : undefined
    this.replace({ show, path: null, stamp: null, name, uf2Song }, show)
  }

  save(requested: string | undefined, overwrite: boolean): Promise<void> {
    const { show, history } = this
    const path = requested === undefined ? this.path : withShowExtension(requested)
    return this.fileWork.run(async () => {
      if (path === null) throw new UserError('This show has no file yet; use Save as')
      const found = await stampOf(path)
      const isOwn = path === this.path
      if (!overwrite && found !== null && !(isOwn && found === this.stamp)) {
        const cause = isOwn ? 'has changed on disk since it was opened' : 'already exists'
        throw new CodedFailure('exists', `${path} ${cause}`)
      }
      await writeShow(path, await this.songCopies.putBeside(show, path))
      const stamp = await stampOf(path)
      await this.recent.add(path)
      if (history === this.history) Object.assign(this, { path, stamp, clean: show })
      this.changed()
    })
  }

  /** Unsaved edits are left for the next start, so quitting never has to ask. */
  close(): Promise<void> {
    clearTimeout(this.autosaveTimer)
    return this.fileWork.run(async () => {
      await this.recovery.write(this.unsaved(), true)
      const others = await this.recovery.othersShows()
      await this.songCopies.tidy([...others, this.show.music?.file ?? ''])
    })
  }

  private async welcome(): Promise<void> {
    this.welcomeShow = await readExample('glasses')
    this.adopt(this.welcomeShow, EXAMPLES.glasses.name, true)
  }

  private guardUnsaved(discard: boolean): void {
    if (!discard && this.unsaved()) throw new UserError('The open show has unsaved edits')
  }

  private unsaved(): Unsaved | null {
    const { show, path, stamp, uf2Song } = this
    return show === this.clean ? null : { show, path, stamp, name: this.untitledName, uf2Song }
  }

  private replace(
    { show, path, stamp, name = 'Untitled', uf2Song }: Unsaved,
    clean: Show | null,
  ): void {
    this.history = new History(show)
    this.path = path
    this.stamp = stamp
    this.clean = clean
    this.untitledName = name
    this.uf2Song = uf2Song
    this.changed()
    this.emit('replace')
  }

  private changed(): void {
    this.autosaveTimer ??= setTimeout(() => void this.autosave(), AUTOSAVE_MS)
    this.emit('change')
  }

  private async autosave(): Promise<void> {
    this.autosaveTimer = undefined
    try {
      await this.fileWork.run(() => this.recovery.write(this.unsaved(), false))
      this.autosaveFailed = false
    } catch (error) {
      if (!this.autosaveFailed) this.emit('problem', messageOf(error))
      this.autosaveFailed = true
    }
  }
}

function withoutLevels(show: Show): Show {
  return show.music ? { ...show, music: { ...show.music, levels: undefined } } : show
}

function withShowExtension(path: string): string {
  return extname(path).toLowerCase() === SHOW_EXTENSION ? path : path + SHOW_EXTENSION
}
