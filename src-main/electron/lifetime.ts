import { app, dialog, powerSaveBlocker, type BrowserWindow } from 'electron'
import { messageOf } from '@shared/user-error'
import type { Studio } from '../studio/studio'
import { stopSignal } from '../system/stop-signal'

/** Keeps the computer awake, though not its screen, while a device is being fed. */
export function stayAwakeWhileStreaming(studio: Studio): void {
  let blocker: number | undefined
  studio.on('event', ({ name, data }) => {
    if (name !== 'devices') return
    if (data.length > 0) blocker ??= powerSaveBlocker.start('prevent-app-suspension')
    else if (blocker !== undefined) {
      powerSaveBlocker.stop(blocker)
      blocker = undefined
    }
  })
}

/** Every way out darkens the LEDs and keeps unsaved edits first. */
export function closeStudioOnQuit(window: BrowserWindow, studio: Studio): void {
  let closing: Promise<void> | undefined
  const close = (): void => {
    closing ??= studio
      .close()
      .catch((error: unknown) => dialog.showErrorBox('Unsaved edits', messageOf(error)))
      .then(() => app.exit(0))
  }
  app.on('before-quit', (event) => {
    event.preventDefault()
    close()
  })
  app.on('window-all-closed', close)
  // Windows sends no `before-quit` when it shuts down or logs out.
  window.on('session-end', close)
  stopSignal().addEventListener('abort', close)
}
