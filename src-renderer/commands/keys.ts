import { COMMANDS, type CommandId } from '@shared/ipc/commands'

interface KeyPress {
  readonly key: string
  readonly ctrlKey: boolean
  readonly metaKey: boolean
  readonly altKey: boolean
  readonly shiftKey: boolean
}

const KEY_NAMES: Readonly<Record<string, string>> = { ' ': 'Space', Backspace: 'Delete' }
const ARROWS: Readonly<Record<string, string>> = { Left: '←', Right: '→', Up: '↑', Down: '↓' }
const MAC_SIGNS: Readonly<Record<string, string>> = { CmdOrCtrl: '⌘', Alt: '⌥', Shift: '⇧' }

/** In the notation of `Command.keys`. */
export function acceleratorOf({ key, ctrlKey, metaKey, altKey, shiftKey }: KeyPress): string {
  const name = KEY_NAMES[key] ?? key.replace('Arrow', '')
  // Whether a sign such as ? takes Shift depends on the keyboard.
  const isSign = /^[^a-z]$/i.test(name)
  const parts = [
    (ctrlKey || metaKey) && 'CmdOrCtrl',
    altKey && 'Alt',
    shiftKey && !isSign && 'Shift',
    name,
  ]
  return parts.filter(Boolean).join('+')
}

export function commandFor(press: KeyPress): CommandId | undefined {
  const pressed = acceleratorOf(press).toLowerCase()
  return (Object.keys(COMMANDS) as CommandId[]).find(
    (id) => COMMANDS[id].keys?.toLowerCase() === pressed,
  )
}

export function keysLabel(keys: string, isMac: boolean): string {
  const parts = keys.split('+').map((part) => ARROWS[part] ?? part)
  if (isMac) return parts.map((part) => MAC_SIGNS[part] ?? part).join('')
  return parts.join('+').replace('CmdOrCtrl', 'Ctrl')
}
