import { useEventListener } from '@vueuse/core'
import { pathOfFile } from '../bridge/bridge'
import { useNotices } from '../stores/notices'
import { hasExtension } from './paths'
import { openShow } from './show-files'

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
    if (!hasExtension(file.name, 'ledshow')) post('error', `${file.name} is not a .ledshow file`)
    else if (path) void openShow(path)
    else post('info', 'A browser does not say where a dropped file lives. Use File › Open.')
  })
}
