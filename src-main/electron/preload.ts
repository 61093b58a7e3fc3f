import { contextBridge, ipcRenderer, webUtils } from 'electron'
import { ELECTRON_CHANNELS, type Carrier } from '@shared/ipc/carrier'

const carrier: Carrier = {
  call: (name, payload) => ipcRenderer.invoke(ELECTRON_CHANNELS.call, name, payload),

  listen(listener) {
    ipcRenderer.on(ELECTRON_CHANNELS.event, (_sender, event) => listener(event))
  },

  pathOfFile: (file) => webUtils.getPathForFile(file as File),
}

contextBridge.exposeInMainWorld('emberloom', carrier)
