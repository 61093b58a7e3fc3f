import type { Progress } from '../jobs/jobs'

const CLEAR_LINE = '\r\x1b[K'

/** Shows a percentage on a terminal, and nothing in a pipe or a log. */
export function withProgress<Value>(
  verb: string,
  work: (progress: Progress) => Promise<Value>,
): Promise<Value> {
  const show = (text: string): void => {
    if (process.stderr.isTTY) process.stderr.write(CLEAR_LINE + text)
  }
  return work((done) => show(`${verb}… ${Math.floor(done * 100)}%`)).finally(() => show(''))
}

export function kilobytes(bytes: number): string {
  return `${Math.ceil(bytes / 1000).toLocaleString('en')} kB`
}
