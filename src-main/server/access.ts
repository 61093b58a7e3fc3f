import { randomBytes, timingSafeEqual } from 'node:crypto'
import type { IncomingMessage } from 'node:http'
import { hostname, networkInterfaces } from 'node:os'

/** As a host stands in an address: IPv6 goes in brackets. */
export function hostInUrl(host: string): string {
  return host.includes(':') ? `[${host}]` : host
}

export function isWildcard(host: string): boolean {
  return host === '0.0.0.0' || host === '::'
}

function ownNames(boundHost: string): string[] {
  const loopback = ['localhost', '127.0.0.1', '[::1]']
  if (!isWildcard(boundHost)) return [...loopback, hostInUrl(boundHost)]
  const addresses = Object.values(networkInterfaces()).flatMap((entries) => entries ?? [])
  const names = [hostname(), `${hostname()}.local`]
  return [...loopback, ...names, ...addresses.map(({ address }) => hostInUrl(address))]
}

/** Who may use the server. Whoever gets in can read and write the user's shows. */
export class Access {
  readonly token = randomBytes(24).toString('base64url')

  constructor(private readonly boundHost: string) {}

  /** The page's own files follow the address that held the token, so they carry this instead. */
  cookie(request: IncomingMessage): string {
    // Browsers share cookies between ports, so it opens only those files and is not the token.
    return `emberloom-${request.socket.localPort}=${this.filesKey}`
  }

  private readonly filesKey = randomBytes(24).toString('base64url')

  mayLoadFiles(request: IncomingMessage): boolean {
    const hasCookie = request.headers.cookie?.split('; ').includes(this.cookie(request)) ?? false
    return this.isAddressedToUs(request) && (hasCookie || this.hasToken(request))
  }

  mayConnect(request: IncomingMessage): boolean {
    return this.isAddressedToUs(request) && this.hasToken(request)
  }

  /** Turns away other sites' pages, and names that an attacker's DNS has pointed here. */
  private isAddressedToUs({ headers: { host = '', origin } }: IncomingMessage): boolean {
    const name = host.replace(/:\d+$/, '').toLowerCase()
    const isOurHost = ownNames(this.boundHost).some((own) => own.toLowerCase() === name)
    return isOurHost && (origin === undefined || origin === `http://${host}`)
  }

  private hasToken({ url = '' }: IncomingMessage): boolean {
    const given = Buffer.from(new URLSearchParams(url.split('?')[1]).get('token') ?? '')
    const expected = Buffer.from(this.token)
    return given.length === expected.length && timingSafeEqual(given, expected)
  }
}
