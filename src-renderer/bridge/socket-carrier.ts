import { decode, encode } from '@msgpack/msgpack'
import { SOCKET_PATH } from '@shared/ipc/carrier'
import type { Carrier, SocketMessage, SocketRequest } from '@shared/ipc/carrier'
import type { Reply } from '@shared/ipc/contract'
import type { PackedEvent } from '@shared/ipc/document-changes'

const RETRY_MILLISECONDS = 1000
const LOST: Reply = { ok: false, code: 'failed', message: 'The studio is not connected' }

/** Keeps trying for as long as the page lives. Calls fail at once while the socket is down. */
export function socketCarrier(token: string, onChange: (isOpen: boolean) => void): Carrier {
  const address = new URL(`${SOCKET_PATH}?${new URLSearchParams({ token })}`, location.href)
  address.protocol = location.protocol.replace('http', 'ws')

  const listeners = new Set<(event: PackedEvent) => void>()
  const waiting = new Map<number, (reply: Reply) => void>()
  let lastId = 0
  let socket = open()

  function open(): WebSocket {
    const opening = new WebSocket(address)
    opening.binaryType = 'arraybuffer'
    opening.onopen = () => onChange(true)
    opening.onmessage = ({ data }) => receive(decode(data) as SocketMessage)
    opening.onclose = () => {
      onChange(false)
      for (const settle of waiting.values()) settle(LOST)
      waiting.clear()
      setTimeout(() => (socket = open()), RETRY_MILLISECONDS)
    }
    return opening
  }

  function receive(message: SocketMessage): void {
    if ('event' in message) return listeners.forEach((listener) => listener(message.event))
    waiting.get(message.id)?.(message.reply)
    waiting.delete(message.id)
  }

  return {
    async call(name, payload) {
      if (socket.readyState !== WebSocket.OPEN) return LOST
      const request: SocketRequest = { id: ++lastId, name, payload }
      socket.send(encode(request))
      return new Promise((settle) => waiting.set(request.id, settle))
    },
    listen: (listener) => void listeners.add(listener),
  }
}
