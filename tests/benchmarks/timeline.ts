// Prints the figures of docs/timeline.md. Build, then: npx vite-node -c vitest.config.ts tests/benchmarks/timeline.ts
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { StudioPage } from '../e2e/studio-page'
import { launchBrowser, startServer } from '../e2e/support'
import { fadingIn, scene } from '../support/shows'
import { BOARD_EFFECTS } from './playlists'

const SCENES = 1000
const MOVES = 120

const folder = mkdtempSync(join(tmpdir(), 'emberloom-'))
const playlist = Array.from({ length: SCENES }, (_, at) =>
  fadingIn(1, scene(4, { effect: BOARD_EFFECTS[at % BOARD_EFFECTS.length].id })),
)
writeFileSync(join(folder, 'long.ledshow'), JSON.stringify({ playlist }))
const server = await startServer(['long.ledshow', '--port', '0'], folder)
const browser = await launchBrowser()
const page = await browser.newPage({ viewport: { width: 1280, height: 720 } })
await page.addInitScript(() => localStorage.setItem('timeline', 'true'))
await page.goto(server.address)
const studio = new StudioPage(page)
await studio.button('Pause').click()
const session = await page.context().newCDPSession(page)
await session.send('Performance.enable', { timeDomain: 'threadTicks' })

// Chromium's own count of script time leaves out microtasks, in which Vue renders. They run between
// one listener and the next, so a move is timed from the first listener to the last.
await page.evaluate(() => {
  addEventListener('pointermove', () => (window.movedAt = performance.now()), { capture: true })
  addEventListener('pointermove', () => (window.moveCost = performance.now() - window.movedAt))
})

/** Processor time that the page's main thread has spent so far, in milliseconds. */
async function spent() {
  const { metrics } = await session.send('Performance.getMetrics')
  const of = (name) => 1000 * metrics.find((metric) => metric.name === name).value
  return of('TaskDuration') - of('DevToolsCommandDuration')
}

async function measure(name: string, x: number, y: number) {
  await page.mouse.move(x, y)
  await page.mouse.down()
  const costs = []
  for (let move = 1, before = await spent(); move <= MOVES; move++) {
    await page.mouse.move(x + 2 * move, y)
    const after = await spent()
    costs.push({ script: await page.evaluate(() => window.moveCost), all: after - before })
    before = after
  }
  await page.mouse.up()
  await studio.button(/^Undo \w+/).click()
  const figures = (part) => {
    const sorted = costs.map((cost) => cost[part]).sort((a, b) => a - b)
    return `median ${sorted[MOVES / 2].toFixed(1)} ms, 95th ${sorted[MOVES * 0.95].toFixed(1)} ms`
  }
  console.log(`${name}: script ${figures('script')}; whole main thread ${figures('all')}`)
}

try {
  const row = await page.getByRole('listbox', { name: 'Scenes' }).boundingBox()
  const y = row.y + 40
  await measure('Moving, whole show in view', row.x + 300, y)
  for (const presses of [7, 3]) {
    for (let press = 0; press < presses; press++) await page.keyboard.press('=')
    await page.waitForTimeout(3000)
    const clip = await studio.scenes.nth(2).boundingBox()
    const count = await studio.scenes.count()
    await measure(`Trimming, ${count} in view`, clip.x + clip.width, y)
    await measure(`Moving, ${count} in view`, clip.x + clip.width / 2, y)
  }
} finally {
  await browser.close()
  await server.stop()
  rmSync(folder, { recursive: true })
}
