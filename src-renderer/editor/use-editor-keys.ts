import { useEventListener } from '@vueuse/core'
import { acceleratorOf } from '../commands/keys'
import { ACTIONS } from './actions'
import { useBrush } from './brush'

const OWNS_KEYS = 'input, textarea, select, dialog *, [role=menu] *, [role=menuitem]'
const OWNS_DELETE = '[role=slider], [role=switch]'

/** Listens on the document, and so comes before the window's shortcuts. */
export function useEditorKeys(): void {
  const brush = useBrush()
  /** Space presses a button that was reached by keyboard, but plays after a mere click on one. */
  let isTabbing = false

  useEventListener('pointerdown', () => (isTabbing = false))
  useEventListener(document, 'keydown', (event) => {
    const target = event.target as Element
    const pressed = acceleratorOf(event).toLowerCase()
    if (pressed === 'tab') isTabbing = true
    if (event.defaultPrevented || target.matches(OWNS_KEYS)) return
    if (pressed === 'space' && isTabbing && target.matches('button')) return
    if (pressed === 'delete' && target.matches(OWNS_DELETE)) return

    const swatch = brush.recent[Number(pressed) - 1]
    const action =
      { left: ACTIONS.previous, right: ACTIONS.next }[pressed] ??
      Object.values(ACTIONS).find(({ keys }) => keys.toLowerCase() === pressed)
    // Up and Down would go to another scene, and so close the editor.
    if (swatch || action || pressed === 'up' || pressed === 'down') event.preventDefault()
    if (swatch) brush.setColor(swatch)
    if (!event.repeat || action === ACTIONS.previous || action === ACTIONS.next) action?.run()
  })
}
