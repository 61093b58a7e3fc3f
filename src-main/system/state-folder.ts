import envPaths from 'env-paths'

/** Where recent files and recovery copies are kept. `EMBERLOOM_HOME` moves it. */
export function stateFolder(): string {
  return process.env.EMBERLOOM_HOME || envPaths('emberloom', { suffix: '' }).data
}
