import type {
  IpcMain,
  MenuItemConstructorOptions,
  Protocol,
  Session,
  WebPreferences,
} from 'electron'
import type { Page } from 'playwright-core'

/** What the app has done to its surroundings, and what the test has set up for it. */
interface Desktop {
  /** Plays the part of the window. */
  page?: Page
  documents: string
  /** What the user will pick in the file dialogs to come. */
  picks: string[]

  isReady: boolean
  webPreferences?: WebPreferences
  requestPermission?: Parameters<Session['setPermissionRequestHandler']>[0]
  checkPermission?: Parameters<Session['setPermissionCheckHandler']>[0]
  menu: MenuItemConstructorOptions[]
  messages: string[]
  blockers: Set<number>
  exitCode?: number
  privilegedSchemes: string[]
  schemes: Map<string, Parameters<Protocol['handle']>[1]>
  handlers: Map<string, Parameters<IpcMain['handle']>[1]>
}

export const desktop: Desktop = {
  documents: '',
  picks: [],
  isReady: false,
  menu: [],
  messages: [],
  blockers: new Set(),
  privilegedSchemes: [],
  schemes: new Map(),
  handlers: new Map(),
}

export function requireReady(what: string): void {
  if (!desktop.isReady) throw new Error(`${what} cannot be used before the app is ready`)
}
