import { UserError } from '@shared/user-error'
import type { FoundPort } from '../driver'
import { endsWithin } from '../sender'
import { PacedPort } from '../serial'

/** Printable and with no line end, so a console neither stops its program nor runs anything. */
const HELLO_REQUEST = Buffer.from('Ember?')
const BAUD = 115_200
const PATIENCE_MS = 3000
const ANSWER = /^(?:emberloom 1|fault) .{1,200}\n/m
const REMEMBERED_CHARACTERS = 1000

interface DataPort {
  readonly port: FoundPort
  /** The line that it answered with. */
  readonly hello: string
}

/** Which of one board's ports is the receiver's. The console may be either, and may be in use. */
export async function findDataPort(ports: readonly FoundPort[]): Promise<DataPort> {
  let found: DataPort | undefined
  let onAnswer: () => void
  const answered = new Promise<void>((resolve) => (onAnswer = resolve))

  async function ask(port: FoundPort): Promise<void> {
    let heard = ''
    const listen = (bytes: Buffer): void => {
      heard = heard.slice(-REMEMBERED_CHARACTERS) + bytes.toString('latin1')
      const hello = ANSWER.exec(heard)?.[0]
      if (hello === undefined) return
      found ??= { port, hello }
      onAnswer()
    }
    const link = await PacedPort.open(port, BAUD, listen, () => {})
    // Not waited for: a console may never read. A port that is unplugged now does not answer.
    link.write(HELLO_REQUEST).catch(() => {})
    await endsWithin(PATIENCE_MS, answered)
    await link.close()
  }

  const results = await Promise.allSettled(ports.map(ask))
  if (found?.hello.startsWith('fault ')) {
    const cause = found.hello.slice('fault '.length).trim()
    throw new UserError(`The receiver cannot start: ${cause}. Set the board up again.`)
  }
  if (found) return found
  throw (
    results.find((result) => result.status === 'rejected')?.reason ??
    new UserError(
      'No Emberloom receiver answers on this board. Press "Set up for live preview" in Devices, then reset the board.',
    )
  )
}
