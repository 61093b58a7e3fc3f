/** The heavy work that must stay off the thread that keeps time. A thread loads only what it runs. */
export const JOBS = {
  flashing: async () => (await import('@shared/flashing/find')).findFlashing,
  softening: async () => (await import('@shared/flashing/plan-softening')).planSoftening,
  font: async () => (await import('../import/font')).readFont,
  export: async () => (await import('../export/write-export')).writeExport,
  picture: async () => (await import('../import/picture/embed')).embedPicture,
  reel: async () => (await import('./make-reel')).makeReel,
  thumbnail: async () => (await import('./render-thumbnail')).renderThumbnail,
  power: async () => (await import('../export/power-estimate')).estimatePower,
  song: async () => (await import('../music/analyse')).analyseSong,
  songWithSound: async () => (await import('../music/analyse')).songWithSound,
  sound: async () => (await import('../music/analyse')).soundOfSong,
  uf2: async () => (await import('./board-jobs')).uf2,
  boardOutlook: async () => (await import('./board-jobs')).boardOutlook,
}

export type JobName = keyof typeof JOBS
type Job<Name extends JobName> = Awaited<ReturnType<(typeof JOBS)[Name]>>
export type JobInput<Name extends JobName> = Parameters<Job<Name>>[0]
export type JobOutput<Name extends JobName> = Awaited<ReturnType<Job<Name>>>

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
