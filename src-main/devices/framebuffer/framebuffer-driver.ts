import { z } from 'zod'
import { messageOf, UserError } from '@shared/user-error'
import { explaining } from '../../system/file-errors'
import type { Connection, Driver } from '../driver'
import { activeConsole, hideCursor } from './cursor'
import { readGeometry } from './geometry'
import { Raster } from './raster'
import { openScreenFile, type ScreenFile } from './screen-file'

const OPTIONS = {
  size: z
    .string()
    .regex(/^[1-9]\d{0,3}x[1-9]\d{0,3}$/, 'must be a size in pixels, such as 1920x1080')
    .transform((text) => text.split('x').map(Number))
    .transform(([width, height]) => ({ width, height }))
    .optional(),
  bpp: z.enum(['16', '32'], 'must be 16 or 32').transform(Number).optional(),
  stride: z
    .string()
    .regex(/^[1-9]\d{0,4}$/, 'must be the number of bytes from one row to the next')
    .transform(Number)
    .optional(),
  swap: z.stringbool('must be true or false').optional(),
  console: z.string().min(1, 'must be a terminal, such as /dev/tty1, or none').optional(),
}

type Options = z.output<z.ZodObject<typeof OPTIONS>>

interface Cursor {
  readonly restore?: () => void
  readonly problem?: string
}

/** A console that the user did not name is not worth stopping the show for. */
async function takeCursor(named: string | undefined, isRealScreen: boolean): Promise<Cursor> {
  const path = named ?? (isRealScreen ? await activeConsole() : undefined)
  if (path === undefined || path === 'none') return {}
  try {
    return { restore: await hideCursor(path) }
  } catch (error) {
    const advice = '. Log in on that console, or run `sudo usermod -aG tty $USER` and log in again'
    const problem = messageOf(error).replace(/permission is denied$/, (cause) => cause + advice)
    if (named) throw new UserError(problem)
    return { problem }
  }
}

async function connect(path: string, screen: ScreenFile, options: Options): Promise<Connection> {
  const { file, folder } = screen
  const geometry = await readGeometry(path, folder, options)
  const raster = new Raster(geometry, options.swap ?? false)
  const { bytes } = raster
  // A frame is one write, so whatever lies between the visible rows is put back as it was found.
  await explaining('read', path, () => file.read(bytes, 0, bytes.length, geometry.offset))

  const write = (start: number, end: number): Promise<void> =>
    explaining('draw on', path, async () => {
      const length = end - start
      const { bytesWritten } = await file.write(bytes, start, length, geometry.offset + start)
      if (bytesWritten < length) throw new UserError(`${path} is smaller than its size and stride`)
    })
  const blank = (): Promise<void> => {
    raster.clear()
    return write(0, bytes.length)
  }

  const cursor = await takeCursor(options.console, folder !== undefined)
  await blank().catch((error: unknown) => {
    cursor.restore?.()
    throw error
  })
  return {
    name: `Screen, ${geometry.width}×${geometry.height}`,
    problem: cursor.problem,
    send: (picture) => write(...raster.draw(picture)),
    close: blank,
    abandon() {
      cursor.restore?.()
      void file.close().catch(() => undefined)
    },
  }
}

export const framebufferDriver: Driver<typeof OPTIONS> = {
  options: OPTIONS,
  async open({ address, options }) {
    const screen = await openScreenFile(address, options.size !== undefined)
    return connect(address, screen, options).catch(async (error: unknown) => {
      await screen.file.close()
      throw error
    })
  },
}
