import { readdir, readFile } from 'node:fs/promises'
import { join } from 'node:path'
import type { FramebufferInfo } from '@shared/devices/framebuffer'
import { UserError } from '@shared/user-error'
import type { Size } from '../screen-picture'

/** The visible part of a framebuffer. */
export interface Geometry extends Size {
  readonly bitsPerPixel: number
  /** Bytes from one row to the next. */
  readonly stride: number
  /** Bytes before the top left pixel. */
  readonly offset: number
}

interface GivenGeometry {
  readonly size?: Size
  readonly bpp?: number
  readonly stride?: number
}

/** The first two numbers of `1920,1080` or `U:1920x1080p-0`; none if the file is missing or empty. */
async function numbersIn(folder: string | undefined, name: string): Promise<number[]> {
  const text = folder ? await readFile(join(folder, name), 'utf8').catch(() => '') : ''
  return (text.match(/\d+/g) ?? []).slice(0, 2).map(Number)
}

/** From a framebuffer's folder in sysfs, if it has one. What the user gives comes first. */
export async function readGeometry(
  path: string,
  folder: string | undefined,
  given: GivenGeometry,
): Promise<Geometry> {
  const names = ['mode', 'modes', 'virtual_size', 'pan', 'bits_per_pixel', 'stride']
  const [mode, modes, whole, [panX = 0, panY = 0], [depth = 32], [rowBytes]] = await Promise.all(
    names.map((name) => numbersIn(folder, name)),
  )
  const fault = (cause: string): UserError => new UserError(`Cannot use ${path}: ${cause}`)

  const visible = [mode, modes, whole].find((pair) => pair.length === 2) ?? [0, 0]
  const width = given.size?.width ?? Math.min(visible[0], (whole[0] ?? Infinity) - panX)
  const height = given.size?.height ?? Math.min(visible[1], (whole[1] ?? Infinity) - panY)
  if (width < 1 || height < 1) throw fault('its size is unknown. Add ?size=WxH&bpp=N to the target')

  const bitsPerPixel = given.bpp ?? depth
  if (bitsPerPixel !== 16 && bitsPerPixel !== 32) {
    throw fault(`it has ${bitsPerPixel} bits a pixel. Set 16 or 32, as with \`fbset -depth 16\``)
  }
  const pixelBytes = bitsPerPixel / 8
  const stride = given.stride ?? (rowBytes || width * pixelBytes)
  if (stride < (panX + width) * pixelBytes) {
    throw fault(`a stride of ${stride} bytes is too short for rows of ${width} pixels`)
  }
  return { width, height, bitsPerPixel, stride, offset: panY * stride + panX * pixelBytes }
}

/** Opens none of them. Systems other than Linux have none. */
export async function listFramebuffers(
  graphics = process.env.EMBERLOOM_GRAPHICS ?? '/sys/class/graphics',
): Promise<FramebufferInfo[]> {
  const names = (await readdir(graphics).catch(() => [])).filter((name) => /^fb\d+$/.test(name))
  names.sort((a, b) => a.localeCompare(b, 'en', { numeric: true }))
  return Promise.all(
    names.map(async (name) => {
      const path = `/dev/${name}`
      try {
        const { width, height } = await readGeometry(path, join(graphics, name), {})
        return { path, name: `Screen, ${width}×${height}`, unusable: null }
      } catch (error) {
        if (!(error instanceof UserError)) throw error
        return { path, name: 'Screen', unusable: error.message }
      }
    }),
  )
}
