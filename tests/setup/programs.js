import { existsSync } from 'node:fs'
import { delimiter, join } from 'node:path'

export function findProgram(...names) {
  const folders = (process.env.PATH ?? '').split(delimiter)
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync)
}

export function findChromium() {
  const onMac = ['Chromium', 'Google Chrome'].map(
    (name) => `/Applications/${name}.app/Contents/MacOS/${name}`,
  )
  return (
    process.env.CHROMIUM ||
    findProgram('chromium', 'chromium-browser', 'google-chrome') ||
    onMac.find(existsSync)
  )
}
