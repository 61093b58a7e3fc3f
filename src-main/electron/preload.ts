import { contextBridge, ipcRenderer, webUtils } from 'electron'
import { ELECTRON_CHANNELS, type Carrier } from '@shared/ipc/carrier'
import type { StudioEvent } from '@shared/ipc/contract'

const carrier: Carrier = {
  call: (name, payload) => ipcRenderer.invoke(ELECTRON_CHANNELS.call, name, payload),

  subscribe(listener) {
    const forward = (_sender: unknown, event: StudioEvent): void => listener(event)
    ipcRenderer.on(ELECTRON_CHANNELS.event, forward)
    return () => void ipcRenderer.removeListener(ELECTRON_CHANNELS.event, forward)
  },

  pathOfFile: (file) => webUtils.getPathForFile(file as File),
}

contextBridge.exposeInMainWorld('emberloom', carrier)
