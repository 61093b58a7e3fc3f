import { CodedFailure } from './failure'

/** Work that can be called off. It then fails as `cancelled`. */
export class Cancellable<Value> {
  readonly controller = new AbortController()
  readonly done: Promise<Value>

  constructor(work: (signal: AbortSignal) => Promise<Value>) {
    const { signal } = this.controller
    this.done = work(signal).catch((error: unknown) => {
      throw signal.aborted ? new CodedFailure('cancelled', 'Cancelled') : error
    })
  }
}
