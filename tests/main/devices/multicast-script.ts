// Run by network.test.ts inside a network namespace that has nothing but loopback.
import { createSocket } from 'node:dgram'
import { once } from 'node:events'
import { networkInterfaces } from 'node:os'
import makeMdns from 'multicast-dns'
import { Studio } from '@main/studio/studio'
import { scratchFolder, showFile } from '../../support/cli'
import { scene, solid } from '../../support/shows'

if (Object.keys(networkInterfaces()).join() !== 'lo') throw new Error('The network is not isolated')

let questions = 0
const wled = makeMdns().on('query', (query) => {
  if (query.questions[0].name !== '_wled._tcp.local') return
  questions++
  const instance = 'wled-desk._wled._tcp.local'
  wled.respond({ answers: [{ type: 'PTR', name: '_http._tcp.local', data: 'printer.local' }] })
  wled.respond({
    answers: [{ type: 'PTR', name: '_wled._tcp.local', data: instance }],
    additionals: [
      { type: 'SRV', name: instance, data: { port: 80, target: 'wled-desk.local' } },
      { type: 'A', name: 'wled-desk.local', data: '127.0.0.9' },
    ],
  })
})

const universes = new Set()
const receiver = createSocket('udp4').on('message', (sacn) => universes.add(sacn.readUInt16BE(113)))
await once(receiver.bind(5568, '239.255.1.2'), 'listening')
receiver.addMembership('239.255.1.2')

const folder = scratchFolder()
const studio = new Studio({ stateFolder: folder, defaultFolder: folder })
await studio.start(showFile({ layout: '16x16', playlist: [scene(1, solid('#ffffff'))] }))
await studio.call('connect', { target: 'sacn://multicast?universe=257' })
await once(receiver, 'message')
const questionsBeforeSearch = questions
const reply = await studio.call('searchNetwork', {})
await studio.close()
const found = reply.value ?? reply.message
console.log(JSON.stringify({ questionsBeforeSearch, found, universesHeard: [...universes] }))
wled.destroy()
receiver.close()
