import { Worker } from 'node:worker_threads'
import { UserError } from '@shared/user-error'
import { packagePath } from '../system/paths'
import type { JobInput, JobMessage, JobName, JobOutput, JobRequest, Progress } from './jobs'

const STOPPED = 'The work was stopped'

interface Waiting {
  resolve(output: unknown): void
  reject(error: Error): void
  progress?: Progress
}

/** A thread that runs jobs. */
export class JobWorker {
  alive = true
  private readonly thread = new Worker(packagePath('out/main/worker.js'), {
    // Left alone, V8 lets a long export's garbage take ever more room before it collects any.
    resourceLimits: { maxYoungGenerationSizeMb: 4 },
  })
  private readonly waiting = new Map<number, Waiting>()
  private lastId = 0

  constructor() {
    this.thread.on('message', (message: JobMessage) => this.receive(message))
    this.thread.on('error', (error) => this.end(error))
    this.thread.on('exit', () => this.end(new UserError(STOPPED)))
  }

  run<Name extends JobName>(
    name: Name,
    input: JobInput<Name>,
    progress?: Progress,
  ): Promise<JobOutput<Name>> {
    return new Promise((resolve, reject) => {
      const id = ++this.lastId
      this.waiting.set(id, { resolve, reject, progress })
      this.thread.postMessage({ id, name, input } satisfies JobRequest)
    })
  }

  /** Jobs that have not finished fail. */
  async stop(): Promise<void> {
    await this.thread.terminate()
  }

  private receive(message: JobMessage): void {
    const job = this.waiting.get(message.id)
    if (message.type === 'progress') return job?.progress?.(message.fraction)
    this.waiting.delete(message.id)
    if (message.type === 'done') job?.resolve(message.output)
    else job?.reject(new (message.isUserError ? UserError : Error)(message.message))
  }

  private end(error: Error): void {
    this.alive = false
    for (const job of this.waiting.values()) job.reject(error)
    this.waiting.clear()
  }
}

/** Runs one job in a thread of its own, so that `signal` can stop it at any point. */
export async function runAlone<Name extends JobName>(
  name: Name,
  input: JobInput<Name>,
  signal: AbortSignal,
  progress?: Progress,
): Promise<JobOutput<Name>> {
  if (signal.aborted) throw new UserError(STOPPED)
  const worker = new JobWorker()
  signal.addEventListener('abort', () => void worker.stop())
  return worker.run(name, input, progress).finally(() => worker.stop())
}
