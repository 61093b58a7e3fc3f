/** Runs work one piece at a time, in the order given. */
export class Queue {
  private tail: Promise<unknown> = Promise.resolve()

  run<Value>(work: () => Promise<Value>): Promise<Value> {
    const result = this.tail.then(work)
    this.tail = result.catch(() => undefined)
    return result
  }
}
