import { execFileSync } from 'node:child_process'
import { CLI } from '../support/cli'

const REPORT = `data:text/javascript,
  import { isMainThread } from 'node:worker_threads';
  if (isMainThread) process.on('exit', () => console.log(JSON.stringify(process.resourceUsage())))`

/** Runs Node to its end. Processor time and peak resident memory include every thread. */
export function runNode(...args: string[]) {
  const start = performance.now()
  const options = { encoding: 'utf8', stdio: 'pipe' } as const
  const output = execFileSync(process.execPath, ['--import', REPORT, ...args], options)
  const millis = performance.now() - start
  const { userCPUTime, systemCPUTime, maxRSS } = JSON.parse(output.trim().split('\n').at(-1))
  return { millis, cpuMillis: (userCPUTime + systemCPUTime) / 1000, peakBytes: maxRSS * 1024 }
}

export const runCommand = (...args: string[]) => runNode(CLI, ...args)
