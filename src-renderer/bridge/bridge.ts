import type { Carrier } from '@shared/ipc/carrier'
import type { CallName, Events, Payload, Reply, Result, StudioEvent } from '@shared/ipc/contract'
import { eventUnpacker } from '@shared/ipc/document-changes'
import { onScopeDispose, ref } from 'vue'
import { socketCarrier } from './socket-carrier'

declare global {
  interface Window {
    readonly emberloom?: Carrier
  }
}

/** Under Electron, where menus and file dialogs are the system's. */
export const isNative = window.emberloom !== undefined

export const link = ref<'opening' | 'open' | 'lost' | 'noToken'>(isNative ? 'open' : 'opening')

function browserCarrier(): Carrier | undefined {
  const token = new URLSearchParams(location.search).get('token')
  if (token) return socketCarrier(token, (isOpen) => (link.value = isOpen ? 'open' : 'lost'))
  link.value = 'noToken'
  return undefined
}

const carrier = window.emberloom ?? browserCarrier()

const listeners = new Set<(event: StudioEvent) => void>()
const unpack = eventUnpacker()
carrier?.listen((packed) => {
  const unpacked = unpack(packed)
  // The next changes build on this show, so the stores get a copy of their own.
  const event = unpacked?.name === 'document' ? structuredClone(unpacked) : unpacked
  if (event) listeners.forEach((listener) => listener(event))
})

/** Vue's proxies cannot be cloned, and MessagePack would turn `undefined` into `null`. */
function plain(value: unknown): unknown {
  if (typeof value !== 'object' || value === null || ArrayBuffer.isView(value)) return value
  if (Array.isArray(value)) return Array.from(value, plain)
  const given = Object.entries(value).filter(([, item]) => item !== undefined)
  return Object.fromEntries(given.map(([key, item]) => [key, plain(item)]))
}

export async function call<Name extends CallName>(
  name: Name,
  payload: Payload<Name>,
): Promise<Reply<Result<Name>>> {
  if (!carrier) return { ok: false, code: 'failed', message: 'This address has no token' }
  return (await carrier.call(name, plain(payload))) as Reply<Result<Name>>
}

/** Listens for as long as the calling component or store lives. */
export function onEvent<Name extends keyof Events>(
  name: Name,
  listener: (data: Events[Name]) => void,
): void {
  const ifNamed = (event: StudioEvent): void => {
    if (event.name === name) listener(event.data as Events[Name])
  }
  listeners.add(ifNamed)
  onScopeDispose(() => listeners.delete(ifNamed))
}

/** Empty in a browser, which is never told where a file lives. */
export function pathOfFile(file: File): string {
  return carrier?.pathOfFile?.(file) ?? ''
}
