import { EventEmitter } from 'node:events'
import { readFileSync } from 'node:fs'
import type * as Electron from 'electron'
import type { Page } from 'playwright-core'
import { desktop, requireReady } from './desktop'
import { runPreload, type PageGlobals } from './renderer-side'

/** Chromium knows nothing of the app's scheme, so it is shown this origin. No packet is sent. */
const PAGE_ORIGIN = 'http://studio.localhost'

type Contents = Pick<Electron.WebContents, 'send' | 'setWindowOpenHandler' | 'reload'>

class WebContents extends EventEmitter implements Contents {
  constructor(readonly page: Page) {
    super()
  }

  send(channel: string, ...args: unknown[]): void {
    const deliver = (message: { channel: string; args: unknown[] }): void =>
      (globalThis as unknown as PageGlobals).standInDeliver(message.channel, message.args)
    // Electron drops a message to a page that is not there.
    this.page.evaluate(deliver, { channel, args: structuredClone(args) }).catch(() => undefined)
  }

  setWindowOpenHandler(): void {}

  reload(): void {
    void this.page.reload()
  }
}

type Window = Pick<
  Electron.BrowserWindow,
  'loadURL' | 'isDestroyed' | 'isMinimized' | 'restore' | 'focus'
>

export class BrowserWindow extends EventEmitter implements Window {
  readonly webContents: WebContents

  constructor(options: Electron.BrowserWindowConstructorOptions) {
    super()
    requireReady('BrowserWindow')
    if (!desktop.page) throw new Error('The test has given no page')
    desktop.webPreferences = options.webPreferences
    this.webContents = new WebContents(desktop.page)
  }

  async loadURL(address: string): Promise<void> {
    const { page } = this.webContents
    const { protocol, host, pathname } = new URL(address)
    const appUrl = (url: string): string => url.replace(PAGE_ORIGIN, `${protocol}//${host}`)
    const serve = desktop.schemes.get(protocol.slice(0, -1))
    if (!serve) throw new Error(`Nothing handles ${address}`)

    await page.route('**', async (route) => {
      const response = await serve(new Request(appUrl(route.request().url())))
      const body = Buffer.from(await response.arrayBuffer())
      const headers = Object.fromEntries(response.headers)
      await route.fulfill({ status: response.status, headers, body })
    })
    await page.exposeBinding('standInInvoke', async ({ frame }, channel, args: unknown[]) => {
      const event = { senderFrame: { url: appUrl(frame.url()) } } as Electron.IpcMainInvokeEvent
      return structuredClone(await desktop.handlers.get(channel)?.(event, ...args))
    })
    const preload = readFileSync(desktop.webPreferences?.preload ?? '', 'utf8')
    await page.addInitScript(`(${runPreload})(function (require) {\n${preload}\n})`)
    await page.goto(PAGE_ORIGIN + pathname)
  }

  isDestroyed(): boolean {
    return this.webContents.page.isClosed()
  }

  isMinimized(): boolean {
    return false
  }

  restore(): void {}

  focus(): void {}
}
