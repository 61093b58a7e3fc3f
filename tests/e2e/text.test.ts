import { expect, it, onTestFinished } from 'vitest'
import { SMALL_BDF } from '../support/bdf'
import { StudioPage } from './studio-page'
import { launchBrowser, startServer, watchErrors } from './support'

it('types text as one undo step, names missing glyphs, fits the scene and takes a font', async () => {
  const [server, browser] = await Promise.all([startServer(), launchBrowser()])
  onTestFinished(async () => void (await Promise.all([browser.close(), server.stop()])))
  const page = await browser.newPage({ viewport: { width: 1280, height: 900 } })
  const errors = watchErrors(page)
  await page.goto(server.address)
  const studio = new StudioPage(page)
  await studio.ready()
  await studio.newShow()
  await studio.addScene('Text')
  const field = page.getByRole('textbox', { name: 'Text', exact: true })

  await field.selectText()
  await field.pressSequentially('<b>Ada</b> 你')
  await page.getByText('This font has no 你.').waitFor()
  const fit = page.getByRole('button', { name: /^Fit scene/ })
  await fit.click()
  await expect.poll(() => fit.isDisabled()).toBe(true)
  await studio.undo()
  await expect.poll(() => fit.isDisabled()).toBe(false)
  expect(await field.inputValue()).toBe('<b>Ada</b> 你')
  await studio.undo()
  await expect.poll(() => field.inputValue()).toBe('Hello')

  await page.evaluate((text) => {
    const dataTransfer = new DataTransfer()
    dataTransfer.items.add(new File([text], 'Small.BDF'))
    dispatchEvent(new DragEvent('drop', { dataTransfer }))
  }, SMALL_BDF)
  await page.getByText('This font has no H e l o.').waitFor()
  await page.getByText('Small.BDF').waitFor()
  expect(errors).toEqual([])
})
