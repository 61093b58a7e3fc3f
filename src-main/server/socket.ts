import { decode, encode } from '@msgpack/msgpack'
import type { WebSocket } from 'ws'
import { z } from 'zod'
import type { SocketMessage } from '@shared/ipc/carrier'
import type { StudioEvent } from '@shared/ipc/contract'
import { eventPacker } from '@shared/ipc/document-changes'
import type { Studio } from '../studio/studio'

const UNSUPPORTED_DATA = 1003
/** A page this far behind is frozen. It gets the whole state again when it reconnects. */
const MAX_BACKLOG_BYTES = 64_000_000

const requestSchema = z.object({ id: z.number(), name: z.unknown(), payload: z.unknown() })

/** Carries the contract over one page's socket. */
export function carry(socket: WebSocket, studio: Studio): void {
  const send = (message: SocketMessage): void => {
    if (socket.bufferedAmount > MAX_BACKLOG_BYTES) socket.terminate()
    else socket.send(encode(message, { ignoreUndefined: true }))
  }
  const pack = eventPacker()
  const forward = (event: StudioEvent): void => send({ event: pack(event) })

  studio.on('event', forward)
  socket.on('close', () => studio.off('event', forward))
  socket.on('error', () => socket.terminate())
  socket.on('message', async (data: Buffer) => {
    try {
      const { id, name, payload } = requestSchema.parse(decode(data))
      send({ id, reply: await studio.call(name, payload) })
    } catch {
      socket.close(UNSUPPORTED_DATA, 'Not a studio request')
    }
  })
}
