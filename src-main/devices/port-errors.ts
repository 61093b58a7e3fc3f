import { messageOf, UserError } from '@shared/user-error'

const BUSY = 'it is busy. Close the program that has it open, such as a serial monitor'

const HOW_TO_GET_ACCESS: Partial<Record<NodeJS.Platform, string>> = {
  linux:
    'Run `sudo usermod -aG dialout $USER` (the group is uucp on Arch), then log out and in again',
  darwin: 'Allow the accessory in System Settings, under Privacy & Security',
}

function causeOf(message: string, platform: NodeJS.Platform): string {
  // Windows says "Access denied" of a port that another program holds.
  if (/lock|busy|access denied/i.test(message)) return BUSY
  if (/permission|not permitted/i.test(message)) {
    return `permission is denied. ${HOW_TO_GET_ACCESS[platform] ?? 'Ask for access to the port'}`
  }
  if (/no such|not found/i.test(message)) return 'there is no such port. Is it plugged in?'
  if (/inappropriate ioctl|not a tty/i.test(message)) return 'it is not a serial port'
  return message.replace(/^Error:? /, '')
}

/** The serial library reports the system's own words, with no code. */
export function portError(path: string, error: unknown, platform = process.platform): UserError {
  const message = messageOf(error).replaceAll(path, 'the port')
  return new UserError(`Cannot open ${path}: ${causeOf(message, platform)}`)
}
