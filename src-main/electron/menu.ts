import { Menu, type MenuItemConstructorOptions as MenuItem } from 'electron'
import { COMMANDS, MENUS, type Command, type CommandId } from '@shared/ipc/commands'
import type { DocumentState } from '@shared/ipc/state'
import type { Studio } from '../studio/studio'

const SEPARATOR: MenuItem = { type: 'separator' }
const IS_MAC = process.platform === 'darwin'

/** Windows and Linux take a single ampersand to mark a menu's access key. */
function literal(label: string): string {
  return label.replaceAll('&', '&&')
}

function labelOf(id: CommandId, { undoLabel, redoLabel }: DocumentState): string {
  const step = id === 'undo' ? undoLabel : id === 'redo' ? redoLabel : null
  return step ? `${COMMANDS[id].label} ${step.toLowerCase()}` : COMMANDS[id].label
}

function itemsFor(id: CommandId, studio: Studio): MenuItem[] {
  const { keys, startsGroup } = COMMANDS[id]
  const { state } = studio.document
  const item: MenuItem = {
    label: labelOf(id, state),
    // The page handles keys. macOS would register a bare one all the same, and take it from typing.
    accelerator: IS_MAC && !keys?.includes('CmdOrCtrl') ? undefined : keys,
    registerAccelerator: false,
    click: () => studio.send({ name: 'command', data: id }),
  }
  const recent: MenuItem = {
    label: 'Open recent',
    enabled: state.recent.length > 0,
    submenu: state.recent.map((path) => ({
      label: literal(path),
      click: () => studio.send({ name: 'openRequest', data: path }),
    })),
  }
  const clipboard: MenuItem[] = [{ role: 'cut' }, { role: 'copy' }, { role: 'paste' }]
  return [
    ...(startsGroup ? [SEPARATOR] : []),
    item,
    ...(id === 'open' ? [recent] : []),
    ...(id === 'redo' ? [SEPARATOR, ...clipboard, { role: 'selectAll' } as const] : []),
  ]
}

const ENDINGS: Partial<Record<Command['menu'], MenuItem[]>> = {
  File: [SEPARATOR, { role: IS_MAC ? 'close' : 'quit' }],
  View: [SEPARATOR, { role: 'togglefullscreen' }],
}

function buildMenu(studio: Studio): Menu {
  const ids = Object.keys(COMMANDS) as CommandId[]
  const menus = MENUS.map((label): MenuItem => {
    const items = ids.filter((id) => COMMANDS[id].menu === label).map((id) => itemsFor(id, studio))
    return { label, submenu: [...items.flat(), ...(ENDINGS[label] ?? [])] }
  })
  return Menu.buildFromTemplate(IS_MAC ? [{ role: 'appMenu' }, ...menus] : menus)
}

/** A native menu cannot be edited, so it is built again whenever its words change. */
export function installMenu(studio: Studio): void {
  let shown = ''
  const refresh = (): void => {
    const { undoLabel, redoLabel, recent } = studio.document.state
    const wording = JSON.stringify([undoLabel, redoLabel, recent])
    if (wording !== shown) Menu.setApplicationMenu(buildMenu(studio))
    shown = wording
  }
  studio.document.on('change', refresh)
  refresh()
}
