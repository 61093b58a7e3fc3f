import type { BoardId } from '../boards'
import type { Part } from '../devices/part'
import type { LayoutSpec } from '../layout/resolve'
import type { LoopRange } from '../music/music'
import type { Id, Show } from '../show/show'

export interface DocumentState {
  readonly show: Show
  /** The file's name without its extension, or a stand-in for a show that has no file. */
  readonly name: string
  readonly path: string | null
  /** It differs from its file, or from how it began. */
  readonly dirty: boolean
  /** It came back after a crash or a quit, and has not been saved since. */
  readonly recovered: boolean
  /** It is the example that plays when there was nothing else to open, still untouched. */
  readonly welcome: boolean
  readonly undoLabel: string | null
  readonly redoLabel: string | null
  /** Paths, newest first. */
  readonly recent: readonly string[]
}

export interface TransportState {
  readonly playing: boolean
  readonly blackout: boolean
  /** The scene that plays over and over, as while it is being worked on. */
  readonly repeatSceneId: Id | null
  /** The frames that play over and over. Setting either this or `repeatSceneId` clears the other. */
  readonly loopRange: LoopRange | null
}

/** What one of our own players says of itself. With a damaged config it knows none of this. */
export interface PlayerInfo {
  readonly board: BoardId | null
  /** `null` also for a layout that lists its LEDs, of which only the size is told. */
  readonly layout: LayoutSpec | null
  readonly width: number
  readonly height: number
  readonly ledCount: number
}

export interface DeviceState {
  /** As on the command line, such as `adalight:/dev/ttyACM0?baud=115200`. Also its id. */
  readonly target: string
  /** The port or the host that it holds. */
  readonly place: string
  readonly name: string
  readonly status: 'connected' | 'reconnecting'
  /** Why it is not showing the show, in one line. */
  readonly problem: string | null
  /** Frames a second that really went out. */
  readonly fps: number
  readonly droppedFrames: number
  /** `null` for any other receiver. */
  readonly player: PlayerInfo | null
  /** The layout that would fill it, if it has told us. */
  readonly ownLayout: LayoutSpec | null
  /** It is sent its grid row by row, and does the wiring itself. */
  readonly wiresItself: boolean
  readonly part: Part
  /** It was not chosen just now, but kept from an earlier start. */
  readonly remembered: boolean
}

/** A WLED that has answered a search. */
export interface FoundDevice {
  readonly name: string
  /** `HOST`, or `HOST:PORT`. */
  readonly address: string
}

export interface PortInfo {
  readonly path: string
  readonly name: string
  readonly serialNumber: string | null
  /** It speaks USB itself, so it is as fast at any baud rate. */
  readonly ignoresBaud: boolean
  /** Why it cannot take a stream, such as being a bootloader. */
  readonly unusable: string | null
}

export interface PreviewFrame {
  /** Counts the frames made. Pass it back as `after`. */
  readonly sequence: number
  /** The playhead within the show, 0..frameCount-1. */
  readonly frame: number
  /** `leds`: the output stage's levels, RGB in wire order. `grid`: the picture before it. */
  readonly view: 'leds' | 'grid'
  readonly rgb: Uint8Array
  /** Frames a second that the clock really made. */
  readonly fps: number
  readonly milliamps: number
  /** The share of the chosen brightness that the current limit let through, 0..1. */
  readonly limit: number
}

/** A few seconds of an effect in screen colours, to play on a loop. */
export interface Thumbnail {
  /** `leds`: RGB for each of the layout's LEDs in wire order. `grid`: width x height cells. */
  readonly view: 'leds' | 'grid'
  readonly width: number
  readonly height: number
  readonly fps: number
  readonly frameCount: number
  /** The frames end to end. */
  readonly rgb: Uint8Array
}

export interface FolderListing {
  readonly path: string
  readonly parent: string | null
  readonly separator: string
  /** Folders first, each group by name. */
  readonly entries: readonly { readonly name: string; readonly isFolder: boolean }[]
}

export interface ExportReport {
  readonly path: string
  readonly bytes: number
  /** For a UF2. */
  readonly plan: BoardPlan | null
}

/** Board and LEDs together. */
export interface PowerEstimate {
  readonly averageMilliamps: number
  readonly peakMilliamps: number
}

export interface BoardOutlook extends PowerEstimate {
  readonly plan: BoardPlan
}

/** A board that is waiting in its bootloader. */
export interface DriveState {
  readonly path: string
  readonly name: string
  /** Why this show must not go on it. */
  readonly unusable: string | null
  readonly canBackUp: boolean
}

export interface SendReport {
  readonly drive: string
  /** Where what was on the board has been kept. */
  readonly backup: string | null
  readonly plan: BoardPlan
}

/** How a show will run on its board. */
export interface BoardPlan {
  /** Flash taken by the player and the show together. */
  readonly usedBytes: number
  readonly capacityBytes: number
  /** Lower than the show's frame rate when the board keeps time by leaving frames out. */
  readonly shownFps: number
  /** `reason` says, as a sentence, why a scene is recorded rather than live. */
  readonly scenes: readonly {
    readonly id: Id
    readonly live: boolean
    readonly reason: string | null
  }[]
}
