import { realpath, stat } from 'node:fs/promises'
import { promisify } from 'node:util'
import { SerialPort } from 'serialport'
import type { PortInfo } from '@shared/ipc/state'
import { UserError } from '@shared/user-error'
import type { Connector, Link } from './link'
import { portError } from './port-errors'
import { listPorts } from './ports'

/** A start bit, eight data bits and a stop bit. */
const BITS_PER_BYTE = 10
/** Leaves room for a receiver whose clock runs a little slow. */
const WIRE_SHARE = 0.985

async function openPort(path: string, baudRate: number): Promise<SerialPort> {
  const stats = process.platform === 'win32' ? undefined : await stat(path).catch(() => undefined)
  if (stats && !stats.isCharacterDevice()) {
    throw new UserError(`Cannot open ${path}: it is not a serial port`)
  }
  const port = new SerialPort({ path, baudRate, autoOpen: false })
  await promisify(port.open.bind(port))().catch((error: unknown) => {
    throw portError(path, error)
  })
  return port
}

function linkTo(port: SerialPort, info: PortInfo | undefined, onLost: () => void): Link {
  port.on('error', onLost).on('close', onLost)
  let writing = false
  return {
    name: info?.name ?? port.path,
    bytesPerSecond: info?.ignoresBaud ? Infinity : (port.baudRate / BITS_PER_BYTE) * WIRE_SHARE,
    async write(bytes) {
      writing = true
      await new Promise<void>((resolve, reject) => {
        port.write(bytes, (error) => (error ? reject(error) : resolve()))
      })
      await promisify(port.drain.bind(port))()
      writing = false
    },
    async close() {
      if (!port.isOpen) return
      // A device that has stopped reading would hold the close up until its bytes are thrown away.
      if (writing) await promisify(port.flush.bind(port))().catch(() => undefined)
      await promisify(port.close.bind(port))().catch(() => undefined)
    },
  }
}

/** After the first time it looks for the same board, which may come back under another name. */
export function serialConnector(firstPath: string, baudRate: number): Connector {
  let known: PortInfo | undefined
  return async (onLost, onData) => {
    const ports = await listPorts().catch(() => [])
    const path = known?.serialNumber ? pathOfSameBoard(known, ports) : firstPath
    const realPath = await realpath(path).catch(() => path)
    const info = ports.find((port) => port.path === realPath)
    if (info?.unusable) throw new UserError(`Cannot use ${path}. ${info.unusable}`)
    const port = await openPort(path, baudRate)
    // Reading is also how an unplugged cable gets noticed.
    const link = linkTo(port.on('data', onData), info, onLost)
    known = info
    return link
  }
}

function pathOfSameBoard(known: PortInfo, ports: readonly PortInfo[]): string {
  const same = ports.filter(({ serialNumber, name }) => {
    return serialNumber === known.serialNumber && name === known.name
  })
  if (same.length === 0) throw new UserError(`${known.name} is unplugged`)
  return (same.find(({ path }) => path === known.path) ?? same[0]).path
}
