import type { CircuitPythonDrive } from '@shared/devices/circuitpython'
import { shallowRef } from 'vue'

/** Kept fresh by `CircuitPythonSetup`, while the Devices dialog is open. */
export const circuitPythonDrives = shallowRef<readonly CircuitPythonDrive[]>([])
