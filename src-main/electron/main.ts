import { resolve } from 'node:path'
import { app, dialog } from 'electron'
import { SHOW_EXTENSION } from '@shared/show/file'
import { messageOf } from '@shared/user-error'
import '../fonts/install'
import { Studio } from '../studio/studio'
import { stateFolder } from '../system/state-folder'
import { chooseFile } from './file-dialog'
import { closeStudioOnQuit, stayAwakeWhileStreaming } from './lifetime'
import { installMenu } from './menu'
import { registerPageScheme, servePage } from './page'
import { connectWindow, createWindow } from './window'

const argument = process.argv.findLast((word) => word.toLowerCase().endsWith(SHOW_EXTENSION))
let firstShow = argument === undefined ? undefined : resolve(argument)

/** Until there is a page to ask about unsaved edits, a show from the system is the first one. */
let openShow = (path: string | undefined): void => {
  firstShow = path ?? firstShow
}

async function start(): Promise<void> {
  servePage()
  const window = createWindow()
  const studio = new Studio({
    stateFolder: stateFolder(),
    defaultFolder: app.getPath('documents'),
    chooseFile: (request, folder) => chooseFile(window, request, folder),
  })
  closeStudioOnQuit(window, studio)
  stayAwakeWhileStreaming(studio)

  const startedWith = firstShow
  await studio.start(startedWith).catch((error: unknown) => {
    void dialog.showMessageBox(window, { type: 'error', message: messageOf(error) })
    return studio.start()
  })
  installMenu(studio)
  await connectWindow(window, studio)

  openShow = (path) => {
    if (window.isMinimized()) window.restore()
    window.focus()
    if (path !== undefined) studio.send({ name: 'openRequest', data: path })
  }
  if (firstShow !== startedWith) openShow(firstShow)
}

if (app.requestSingleInstanceLock({ show: firstShow })) {
  app.on('second-instance', (_event, _arguments, _folder, data) => {
    openShow((data as { show?: string }).show)
  })
  app.on('open-file', (event, path) => {
    event.preventDefault()
    openShow(path)
  })
  registerPageScheme()
  // Not awaited: Electron is ready only once this module has finished.
  app
    .whenReady()
    .then(start)
    .catch((error: unknown) => {
      dialog.showErrorBox('Emberloom could not start', messageOf(error))
      app.exit(1)
    })
} else {
  app.quit()
}
