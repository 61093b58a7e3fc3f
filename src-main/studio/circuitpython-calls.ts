import {
  installReceiver,
  listCircuitPythonDrives,
  restoreFiles,
} from '../devices/circuitpython/install'
import { Queue } from '../system/queue'
import type { Handlers, Studio } from './studio'

type Name = 'listCircuitPythonDrives' | 'setUpCircuitPython' | 'restoreCircuitPython'

export function circuitPythonCalls(studio: Studio): Pick<Handlers, Name> {
  /** Two windows must not move the same files at once. */
  const writes = new Queue()
  return {
    listCircuitPythonDrives,
    setUpCircuitPython: ({ drive, strip }) =>
      writes.run(() => installReceiver(drive, studio.document.show, strip)),
    restoreCircuitPython: ({ drive }) => writes.run(() => restoreFiles(drive)),
  }
}
