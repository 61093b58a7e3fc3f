/**
 * A tab that Playwright does not manage. It keeps its own pages visible and awake whatever is done
 * to them, so only this kind can really be hidden or frozen.
 */
export async function openPlainTab(browser, url: string) {
  const session = await browser.newBrowserCDPSession()
  const { targetId } = await session.send('Target.createTarget', { url })
  const { sessionId } = await session.send('Target.attachToTarget', { targetId, flatten: false })
  const waiting = new Map()
  session.on('Target.receivedMessageFromTarget', ({ message }) => {
    const { id, result } = JSON.parse(message)
    waiting.get(id)?.(result)
  })

  async function send(method: string, params: object) {
    const id = waiting.size + 1
    const reply = new Promise((resolve) => waiting.set(id, resolve))
    const message = JSON.stringify({ id, method, params })
    await session.send('Target.sendMessageToTarget', { sessionId, message })
    return reply
  }

  return {
    read: async (expression: string) =>
      (await send('Runtime.evaluate', { expression }))?.result.value,
    async hide() {
      const { windowId } = await session.send('Browser.getWindowForTarget', { targetId })
      const bounds = { windowState: 'minimized' }
      await session.send('Browser.setWindowBounds', { windowId, bounds })
    },
    freeze: () => send('Page.setWebLifecycleState', { state: 'frozen' }),
    close: () => session.send('Target.closeTarget', { targetId }),
  }
}
