import { once } from 'node:events'
import { get } from 'node:http'
import { afterAll, beforeAll, expect, test } from 'vitest'
import { startServer } from '../../e2e/support'
import { emberloom } from '../../support/cli'
import { connectSocket } from '../../support/socket'

let server, url
beforeAll(async () => {
  server = await startServer()
  url = new URL(server.address)
})
afterAll(() => server.stop())

async function request(path, headers = {}) {
  const [response] = await once(
    get({ host: url.hostname, port: url.port, path, headers }),
    'response',
  )
  return response.resume()
}

test('it listens on loopback and serves the page to the token, under a content policy', async () => {
  expect(url.hostname).toBe('127.0.0.1')
  const page = await request(`/${url.search}`)
  expect(page.statusCode).toBe(200)
  expect(page.headers['content-security-policy']).toContain("default-src 'self'")
})

test('it refuses a missing or wrong token, a foreign Host and a foreign Origin', async () => {
  const refusals = [
    await request('/'),
    await request('/?token=guess'),
    await request(`/${url.search}`, { host: `elsewhere.example:${url.port}` }),
    await request(`/${url.search}`, { origin: 'http://127.0.0.1:1' }),
  ]
  expect(refusals.map(({ statusCode }) => statusCode)).toEqual([403, 403, 403, 403])
  await expect(connectSocket(url.origin)).rejects.toThrow('403')
  await expect(
    connectSocket(server.address, { origin: 'http://elsewhere.example' }),
  ).rejects.toThrow('403')
})

test("the page's cookie opens its own files, and neither other files nor the socket", async () => {
  const cookie = (await request(`/${url.search}`)).headers['set-cookie'][0].split(';')[0]
  expect((await request('/index.html', { cookie })).statusCode).toBe(200)
  for (const path of ['/../../package.json', '/%2e%2e/main/cli.js', '/%']) {
    expect((await request(path, { cookie })).statusCode).toBe(404)
  }
  await expect(connectSocket(url.origin, { cookie })).rejects.toThrow('403')
})

test('garbage closes its own socket and no other', async () => {
  const [good, bad] = [await connectSocket(server.address), await connectSocket(server.address)]
  bad.socket.send('nonsense')
  await once(bad.socket, 'close')
  expect(await good.call('getState')).toMatchObject({ ok: true })
})

test('a port that is taken gives one clear line', async () => {
  const { code, stderr } = await emberloom('serve', '--port', url.port)
  expect(stderr).toBe(
    `emberloom: Cannot serve on ${url.host}: another program is using that port\n`,
  )
  expect(code).toBe(1)
})
