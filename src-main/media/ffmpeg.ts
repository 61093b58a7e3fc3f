import { execFile, execFileSync } from 'node:child_process'
import { promisify } from 'node:util'
import { VIDEO_FPS, type VideoView } from '@shared/effects/content/media/source'
import { UserError } from '@shared/user-error'
import { errorCode } from '../system/file-errors'

/** Playlists and the like are left out, as they would lead ffmpeg to other files and to hosts. */
const CONTAINERS = 'mov,matroska,avi,mpeg,mpegts,ogg'
const OPTIONS = {
  encoding: 'buffer',
  maxBuffer: 1 << 28,
  timeout: 120_000,
  windowsHide: true,
} as const

export interface Command {
  readonly program: 'ffmpeg' | 'ffprobe'
  readonly path: string
  readonly args: readonly string[]
}

function input(path: string): string[] {
  const guards = ['-protocol_whitelist', 'file', '-format_whitelist', CONTAINERS]
  return ['-v', 'error', ...guards, '-i', `file:${path}`]
}

export function lengthCommand(path: string): Command {
  const asked = ['-select_streams', 'V:0', '-show_entries', 'stream=duration:format=duration']
  return { program: 'ffprobe', path, args: [...input(path), ...asked, '-of', 'json'] }
}

/** Seconds, from what `lengthCommand` printed. */
export function lengthFrom(output: Buffer, path: string): number {
  const { streams, format } = JSON.parse(output.toString())
  if (!streams?.[0]) throw new UserError(`Cannot open ${path}: it holds no video`)
  const seconds = Number(streams[0].duration ?? format?.duration)
  if (seconds > 0) return seconds
  throw new UserError(`Cannot open ${path}: it does not say how long it is`)
}

function sizing({ width: w, height: h, fit }: VideoView): string {
  const scale = (across: unknown, down: unknown): string =>
    `scale='${across}':'${down}':flags=area+accurate_rnd+full_chroma_int,format=rgba`
  if (fit === 'stretch') return scale(w, h)
  if (fit === 'fill') return `${scale(`max(${w},${h}*dar)`, `max(${h},${w}/dar)`)},crop=${w}:${h}`
  const fitted = scale(`clip(${h}*dar,1,${w})`, `clip(${w}/dar,1,${h})`)
  return `${fitted},pad=${w}:${h}:-1:-1:black@0`
}

/** Prints RGBA frames. `first` and `count` are at `VIDEO_FPS`. */
export function framesCommand(
  path: string,
  view: VideoView,
  first: number,
  count: number,
): Command {
  // From a key frame, and a second early, since an MPEG file has no index and seeks only roughly.
  const lead = Math.min(1, first / VIDEO_FPS)
  const seek = ['-nostdin', '-noaccurate_seek', '-ss', String(first / VIDEO_FPS - lead)]
  const filters = `${sizing(view)},fps=${VIDEO_FPS}:start_time=${lead},setpts=PTS-STARTPTS`
  const output = [
    '-map',
    '0:V:0',
    '-vf',
    filters,
    '-frames:v',
    String(count),
    '-f',
    'rawvideo',
    '-',
  ]
  return { program: 'ffmpeg', path, args: [...seek, '-threads', '2', ...input(path), ...output] }
}

function failure({ program, path }: Command, error: unknown): UserError {
  const cause =
    errorCode(error) === 'ENOENT'
      ? `video needs ${program}, which is not installed. Install ffmpeg, and put it on the PATH`
      : 'it is damaged, or is not an MP4, MOV, MKV, WebM, AVI, MPEG or Ogg video'
  return new UserError(`Cannot open ${path}: ${cause}`)
}

export async function run(command: Command): Promise<Buffer> {
  try {
    return (await promisify(execFile)(command.program, command.args, OPTIONS)).stdout
  } catch (error) {
    throw failure(command, error)
  }
}

export function runAndWait(command: Command): Buffer {
  try {
    return execFileSync(command.program, command.args, { ...OPTIONS, stdio: 'pipe' })
  } catch (error) {
    throw failure(command, error)
  }
}
