import { expect, onTestFinished, test } from 'vitest'
import { isDark } from '../support/pty'
import { doMainJob } from './main-job'
import { StudioPage } from './studio-page'
import { launchBrowser, startServer, watchErrors } from './support'

test('in a browser: build, edit, undo, save, reopen, stream and export', async () => {
  const server = await startServer()
  onTestFinished(() => server.stop())
  const browser = await launchBrowser()
  onTestFinished(() => browser.close())
  const page = await browser.newPage()
  const errors = watchErrors(page)
  await page.goto(server.address)

  const pty = await doMainJob(new StudioPage(page), server.folder)
  expect(errors).toEqual([])

  await page.close()
  const atClose = pty.frames().length
  await expect.poll(() => pty.frames().length).toBeGreaterThan(atClose + 20)
  await server.stop()
  await expect.poll(() => isDark(pty.frames().at(-1))).toBe(true)
})
