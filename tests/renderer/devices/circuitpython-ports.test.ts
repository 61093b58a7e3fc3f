import { expect, it } from 'vitest'
import { freeBoards, isCircuitPython } from '../../../src-renderer/devices/circuitpython-ports'

const PORTS = [
  ['console', 'Adafruit serial port', 'A', true],
  ['data', 'Adafruit serial port', 'A', true],
  ['not set up', 'QT Py RP2040 (CircuitPython)', 'B', true],
  ['with a drive', 'ESP32', 'd', true],
  ['player', 'Raspberry Pi Pico', 'C', true],
  // Such adapters often share one serial number.
  ['bridge 1', 'CP210x USB serial adapter', '0001', false],
  ['bridge 2', 'CP210x USB serial adapter', '0001', false],
].map(([path, name, serialNumber, ignoresBaud]) => ({ path, name, serialNumber, ignoresBaud }))

const paths = (ports) => ports.map(({ path }) => path)

it('knows a CircuitPython board by its USB id, its drive or its two ports', () => {
  const found = PORTS.filter((port) => isCircuitPython(port, PORTS, [{ uid: 'D' }]))
  expect(paths(found)).toEqual(['console', 'data', 'not set up', 'with a drive'])
})

it('offers each board once, and not while either of its ports is in use', () => {
  const others = ['not set up', 'with a drive', 'player', 'bridge 1', 'bridge 2']
  expect(paths(freeBoards(PORTS, () => false))).toEqual(['console', ...others])
  expect(paths(freeBoards(PORTS, ({ path }) => path === 'data'))).toEqual(others)
})
