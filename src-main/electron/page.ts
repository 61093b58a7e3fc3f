import { readFile } from 'node:fs/promises'
import { join } from 'node:path'
import { protocol } from 'electron'
import { lookup } from 'mrmime'
import { SECURITY_HEADERS } from '../system/content-policy'
import { packagePath } from '../system/paths'

const SCHEME = 'emberloom'
export const PAGE_URL = `${SCHEME}://studio/index.html`

/** Node gives a custom scheme no origin, so its parts are compared instead. */
export function isOurPage(address: string | undefined): boolean {
  if (address === undefined || !URL.canParse(address)) return false
  const { protocol, host } = new URL(address)
  return protocol === `${SCHEME}:` && host === 'studio'
}

/** Must be called before the app is ready. */
export function registerPageScheme(): void {
  protocol.registerSchemesAsPrivileged([
    { scheme: SCHEME, privileges: { standard: true, secure: true, supportFetchAPI: true } },
  ])
}

export function servePage(): void {
  protocol.handle(SCHEME, async ({ url }) => {
    // The URL parser has resolved every `..`, and nothing is decoded, so no path can climb out.
    const { pathname } = new URL(url)
    const isPlain = isOurPage(url) && /^[\w./-]+$/.test(pathname)
    const file = join(packagePath('out/renderer'), pathname)
    const body = isPlain ? await readFile(file).catch(() => undefined) : undefined
    if (!body) return new Response('Not found', { status: 404 })
    const type = lookup(pathname) ?? 'application/octet-stream'
    return new Response(body, { headers: { ...SECURITY_HEADERS, 'Content-Type': type } })
  })
}
