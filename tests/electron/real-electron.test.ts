import { _electron } from 'playwright-core'
import { expect, onTestFinished, test } from 'vitest'
import { findElectronBinary, hasDisplay } from '@main/cli/electron-binary'
import { scratchFolder } from '../support/cli'

const executablePath = findElectronBinary()

test('real Electron opens the studio and plays the example', async ({ skip }) => {
  skip(!executablePath || !hasDisplay(), "Electron's binary or a display is missing")
  const home = scratchFolder()
  const app = await _electron.launch({
    executablePath,
    args: ['.', `--user-data-dir=${home}`],
    env: { ...process.env, EMBERLOOM_HOME: home },
  })
  onTestFinished(() => app.close())
  const page = await app.firstWindow()
  await page.getByText('Night out').first().waitFor()
  const call = (name, payload) =>
    page.evaluate((args) => window.emberloom.call(...args), [name, payload])

  expect((await call('nextFrame', { after: 0, view: 'leds' })).value.rgb).toHaveLength(116 * 3)
  expect(await call('thumbnail', { effect: 'sand' })).toMatchObject({ ok: true })
  expect(await call('listPorts', {})).toMatchObject({ ok: true })
})
