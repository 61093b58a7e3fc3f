import { execFileSync, spawn } from 'node:child_process'
import { once } from 'node:events'
import { join } from 'node:path'
import { createInterface } from 'node:readline'
import { scratchFolder } from '../support/cli'

export function startCProgram(name: string, ...args: number[]) {
  const program = join(scratchFolder(), name)
  execFileSync('gcc', ['-O2', join(import.meta.dirname, `${name}.c`), '-o', program])
  return spawn(program, args.map(String))
}

/** A loopback port that times the packets that reach it. */
export async function startReceiver() {
  const child = startCProgram('arrivals')
  const lines = createInterface(child.stdout)
  const port = Number((await once(lines, 'line'))[0])
  const arrivals: number[] = []
  lines.on('line', (line) => arrivals.push(Number(line)))
  return {
    port,
    close: () => child.kill(),
    /** How far each interval since the last call was from `period`. */
    takeErrors(period: number) {
      const times = arrivals.splice(0)
      return times.slice(1).map((at, index) => Math.abs(at - times[index] - period))
    },
  }
}
