import { LIMITS } from '@shared/show/limits'
import { useEventListener } from '@vueuse/core'
import { pathOfFile } from '../bridge/bridge'
import { formatBytes } from '../format'
import { useNotices } from '../stores/notices'
import { hasExtension } from './paths'
import { openDropped, openShow } from './show-files'

/** Opens a show that is dropped anywhere on the window. */
export function useFileDrop(): void {
  const { post } = useNotices()

  useEventListener('dragover', (event) => {
    if (event.dataTransfer?.types.includes('Files')) event.preventDefault()
  })

  useEventListener('drop', (event) => {
    const file = event.dataTransfer?.files[0]
    if (!file) return
    event.preventDefault()
    const path = pathOfFile(file)
    if (!hasExtension(file.name, 'ledshow') && !hasExtension(file.name, 'uf2')) {
      post('error', `${file.name} is neither a show nor a UF2`)
    } else if (file.size > LIMITS.fileBytes) {
      post('error', `${file.name} is over ${formatBytes(LIMITS.fileBytes)}`)
    } else void (path ? openShow(path) : openDropped(file))
  })
}
