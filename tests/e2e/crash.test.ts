import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, onTestFinished, test } from 'vitest'
import { parseShow } from '@shared/show/file'
import { showFile } from '../support/cli'
import { connectSocket } from '../support/socket'
import { startServer } from './support'

async function studioIn(args, folder?) {
  const server = await startServer(args, folder)
  onTestFinished(() => server.stop())
  const { call } = await connectSocket(server.address)
  return { ...server, call, document: async () => (await call('getState')).value.document }
}

function recoveryCopies(folder) {
  const copies = join(folder, '.state/recovery')
  const names = readdirSync(copies).filter((name) => name.endsWith('.json'))
  return names.map((name) => JSON.parse(JSON.parse(readFileSync(join(copies, name), 'utf8')).text))
}

test('killed in the middle of a save, the file is whole and the edits come back', async () => {
  const path = showFile({ playlist: [] })
  const first = await studioIn([path])
  for (let edit = 0; edit < 20; edit++) {
    await first.call('edit', { edit: { type: 'addScene', effect: 'solid' } })
  }
  await expect.poll(() => recoveryCopies(first.folder)[0].playlist).toHaveLength(20)

  const beside = await studioIn([path], first.folder)
  expect((await beside.document()).show.playlist).toEqual([])

  void first.call('save')
  await new Promise((resolve) => setTimeout(resolve, 2))
  await first.stop('SIGKILL')
  expect([0, 20]).toContain(parseShow(readFileSync(path, 'utf8'), path).playlist.length)

  const document = await (await studioIn([], first.folder)).document()
  expect(document.path).toBe(path)
  expect(document.show.playlist).toHaveLength(20)
})
