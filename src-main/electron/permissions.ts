import { session } from 'electron'
import { isOurPage } from './page'

/** Chromium asks for plain MIDI under the second name too. */
const MIDI = ['midi', 'midiSysex']

function isAllowed(name: string, address: string | undefined, media: readonly unknown[]): boolean {
  const isAudioOnly =
    name === 'media' && media.length > 0 && media.every((type) => type === 'audio')
  return isOurPage(address) && (isAudioOnly || MIDI.includes(name))
}

/** With no handlers, Electron grants everything. Our page may have a sound input and MIDI. */
export function restrictPermissions(): void {
  session.defaultSession.setPermissionRequestHandler((_page, name, answer, details) => {
    const media = ('mediaTypes' in details && details.mediaTypes) || []
    answer(isAllowed(name, details.requestingUrl, media))
  })
  session.defaultSession.setPermissionCheckHandler((_page, name, origin, { mediaType }) =>
    isAllowed(name, origin, [mediaType]),
  )
}
