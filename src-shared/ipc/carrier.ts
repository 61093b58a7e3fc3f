import type { CallName, Reply } from './contract'
import type { PackedEvent } from './document-changes'

/** Takes the contract between the page and main. The preload exposes one as `window.emberloom`. */
export interface Carrier {
  /** The payload must be plain data: a Vue proxy cannot be cloned. */
  call(name: CallName, payload: unknown): Promise<Reply>
  /** For as long as the page lives. Each event builds on the last, so listen before the first call. */
  listen(listener: (event: PackedEvent) => void): void
  /** Where a dropped `File` lives on disk, or ''. Only Electron can know. */
  pathOfFile?(file: object): string
}

export const ELECTRON_CHANNELS = { call: 'emberloom:call', event: 'emberloom:event' } as const

/** In a browser, the page connects here with the `token` query of its own address. */
export const SOCKET_PATH = '/socket'

/** Socket messages are MessagePack. */
export interface SocketRequest {
  readonly id: number
  readonly name: CallName
  readonly payload: unknown
}

export type SocketMessage =
  { readonly id: number; readonly reply: Reply } | { readonly event: PackedEvent }
