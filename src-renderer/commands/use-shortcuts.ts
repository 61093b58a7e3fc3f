import { COMMANDS, type CommandId } from '@shared/ipc/commands'
import { SELECTION_COMMANDS } from '@shared/ipc/timeline-commands'
import { useEventListener } from '@vueuse/core'
import { onEvent } from '../bridge/bridge'
import { openShow } from '../files/show-files'
import { useCommands } from './commands'
import { commandFor } from './keys'

/** Holding the key down repeats only these. */
const REPEATING: readonly CommandId[] = [
  'undo',
  'redo',
  'previousFrame',
  'nextFrame',
  'previousScene',
  'nextScene',
  'selectEarlier',
  'selectLater',
  'previousBeat',
  'nextBeat',
  'zoomIn',
  'zoomOut',
]

const TEXT_FIELD = 'textarea, input:not([type=color], [type=radio])'

const hasFocus = (selector: string): boolean => document.activeElement?.matches(selector) ?? false
const isModalOpen = (): boolean => document.querySelector('dialog[open], [role=menu]') !== null
const isHistory = (id: CommandId): boolean => id === 'undo' || id === 'redo'

/** Runs commands from the keyboard and from the native menu. */
export function useShortcuts(): void {
  const commands = useCommands()
  /** Space presses a button that was reached by keyboard, but plays after a mere click on one. */
  let isTabbing = false

  function belongsToControl(id: CommandId, event: KeyboardEvent): boolean {
    const isChord = event.ctrlKey || event.metaKey
    if (hasFocus(TEXT_FIELD)) return !isChord || isHistory(id) || id in SELECTION_COMMANDS
    if (id === 'copyScenes' && getSelection()?.toString()) return true
    if (event.key === ' ') return isTabbing && hasFocus('button, input, select')
    if (id === 'deleteScene' && hasFocus('[role=slider], [role=switch], input')) return true
    return !isChord && hasFocus('select, [role=menuitem]')
  }

  function run(id: CommandId): void {
    // Leaving a field commits what was typed, so that a save includes it.
    if (COMMANDS[id].menu === 'File' && hasFocus(TEXT_FIELD))
      (document.activeElement as HTMLElement).blur()
    commands.run(id)
  }

  useEventListener('pointerdown', () => (isTabbing = false))
  useEventListener('keydown', (event) => {
    if (event.key === 'Tab') isTabbing = true
    const id = commandFor(event)
    if (!id || event.defaultPrevented || isModalOpen() || belongsToControl(id, event)) return
    event.preventDefault()
    if (!event.repeat || REPEATING.includes(id)) run(id)
  })

  onEvent('command', (id) => {
    if (isHistory(id) && hasFocus(TEXT_FIELD)) document.execCommand(id)
    else if (!isModalOpen()) run(id)
  })
  onEvent('openRequest', openShow)
}
