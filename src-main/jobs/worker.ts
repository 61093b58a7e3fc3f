import { parentPort } from 'node:worker_threads'
import { messageOf, UserError } from '@shared/user-error'
import '../fonts/install'
import { installMedia } from '../media/install'
import { JOBS, type JobMessage, type JobRequest } from './jobs'

installMedia()

function post(message: JobMessage): void {
  parentPort?.postMessage(message)
}

parentPort?.on('message', async ({ id, name, input }: JobRequest) => {
  let percent = -1
  const progress = (fraction: number): void => {
    if (Math.floor(fraction * 100) === percent) return
    percent = Math.floor(fraction * 100)
    post({ id, type: 'progress', fraction })
  }
  try {
    const job = await JOBS[name]()
    post({ id, type: 'done', output: await job(input as never, progress) })
  } catch (error) {
    post({ id, type: 'failed', message: messageOf(error), isUserError: error instanceof UserError })
  }
})
