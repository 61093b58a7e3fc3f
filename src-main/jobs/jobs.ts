import { writeExport } from '../export/write-export'
import { renderThumbnail } from './render-thumbnail'

/** The heavy work that must stay off the thread that keeps time. */
export const JOBS = { export: writeExport, thumbnail: renderThumbnail }

export type JobName = keyof typeof JOBS
export type JobInput<Name extends JobName> = Parameters<(typeof JOBS)[Name]>[0]
export type JobOutput<Name extends JobName> = Awaited<ReturnType<(typeof JOBS)[Name]>>

/** Takes the share done, 0..1. */
export type Progress = (fraction: number) => void

export interface JobRequest {
  readonly id: number
  readonly name: JobName
  readonly input: unknown
}

export type JobMessage = { readonly id: number } & (
  | { readonly type: 'progress'; readonly fraction: number }
  | { readonly type: 'done'; readonly output: unknown }
  | { readonly type: 'failed'; readonly message: string; readonly isUserError: boolean }
)
