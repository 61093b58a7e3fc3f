import { errorCode } from './file-errors'

export function hasEnded(pid: number): boolean {
  try {
    // Signal 0 only asks.
    return !process.kill(pid, 0)
  } catch (error) {
    return errorCode(error) === 'ESRCH'
  }
}
