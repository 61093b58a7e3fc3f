import { FILE_KINDS, importKindOf } from '@shared/ipc/file-kinds'
import { LIMITS } from '@shared/show/limits'
import { useEventListener } from '@vueuse/core'
import { pathOfFile } from '../bridge/bridge'
import { formatBytes } from '../format'
import { importDroppedLayout } from '../layout/layout-files'
import { useNotices } from '../stores/notices'
import { useSelection } from '../stores/selection'
import { importDropped } from './import-files'
import { hasExtension } from './paths'
import { openDropped, openShow } from './show-files'

/** Layouts are `.json` too. */
async function isWledPalette(file: File): Promise<boolean> {
  return /"palette"\s*:\s*\[/i.test(await file.slice(0, 65_536).text())
}

/** Opens or imports a file that is dropped anywhere on the window. */
export function useFileDrop(): void {
  const { post } = useNotices()

  useEventListener('dragover', (event) => {
    if (event.dataTransfer?.types.includes('Files')) event.preventDefault()
  })

  useEventListener('drop', async (event) => {
    const file = event.dataTransfer?.files[0]
    if (!file) return
    event.preventDefault()
    const path = pathOfFile(file)
    const isLayout =
      FILE_KINDS.json.opens.some((end) => file.name.toLowerCase().endsWith(`.${end}`)) &&
      !(await isWledPalette(file))
    if (!isLayout && importKindOf(file.name)) {
      void importDropped(file, { layerId: useSelection().layer?.id })
    } else if (
      !isLayout &&
      !hasExtension(file.name, 'ledshow') &&
      !hasExtension(file.name, 'uf2')
    ) {
      post(
        'error',
        `${file.name} is not a show, a layout, a picture or another file that Emberloom reads`,
      )
    } else if (file.size > LIMITS.fileBytes) {
      post('error', `${file.name} is over ${formatBytes(LIMITS.fileBytes)}`)
    } else if (isLayout) void importDroppedLayout(file)
    else void (path ? openShow(path) : openDropped(file))
  })
}
