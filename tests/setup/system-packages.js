// Installs the programs that the tests need where it can, and otherwise names them.
import { spawnSync } from 'node:child_process'
import { findChromium, findProgram } from './programs.js'

const PACKAGES = [
  { name: 'chromium', isThere: findChromium, required: true },
  { name: 'socat', isThere: () => findProgram('socat'), required: true },
  // The tests that need these report themselves skipped without them.
  { name: 'ffmpeg', isThere: () => findProgram('ffmpeg') },
  { name: 'gcc', isThere: () => findProgram('gcc') },
  { name: 'gcc-arm-none-eabi', isThere: () => findProgram('arm-none-eabi-gcc') },
  { name: 'iproute2', isThere: () => findProgram('ip') },
  { name: 'tshark', isThere: () => findProgram('tshark') },
  { name: 'zstd', isThere: () => findProgram('zstd') },
]

const missing = () => PACKAGES.filter(({ isThere }) => !isThere())

function aptGet(...args) {
  const command = ['env', 'DEBIAN_FRONTEND=noninteractive', 'apt-get', '-qq', ...args]
  const [program, ...rest] = process.getuid?.() === 0 ? command : ['sudo', '-n', ...command]
  spawnSync(program, rest, { stdio: ['ignore', 'ignore', 'inherit'] })
}

if (missing().length > 0 && findProgram('apt-get')) {
  const names = missing().map(({ name }) => name)
  console.log(`Installing ${names.join(', ')}…`)
  aptGet('update')
  aptGet('install', '-y', '--no-install-recommends', ...names)
}

for (const { name, required } of missing()) {
  console.error(
    `Please install ${name}: ${required ? 'the tests need it' : 'some tests are skipped'}.`,
  )
  if (required) process.exitCode = 1
}
