export const BOARD_IDS = ['eyelights', 'pico'] as const
export type BoardId = (typeof BOARD_IDS)[number]

/** A board that plays an exported show by itself. */
export interface Board {
  readonly name: string
  /** GPIO numbers that can carry the LEDs' data. Empty when the LEDs are built in. */
  readonly pins: readonly number[]
  readonly defaultPin?: number
  /** The order of colour bytes that its LEDs expect, unless the show says otherwise. */
  readonly colorOrder: 'RGB' | 'GRB'
  /** The label of the drive that its bootloader shows. */
  readonly driveName: string
  readonly howToEnterBootloader: string
}

export const BOARDS: Record<BoardId, Board> = {
  eyelights: {
    name: 'EyeLights glasses',
    pins: [],
    colorOrder: 'RGB',
    driveName: 'GLASSESBOOT',
    howToEnterBootloader: 'Plug in the glasses, switch them on and press Reset twice, quickly.',
  },
  pico: {
    name: 'Raspberry Pi Pico',
    pins: [...Array(23).keys(), 26, 27, 28],
    defaultPin: 0,
    colorOrder: 'GRB',
    driveName: 'RPI-RP2',
    howToEnterBootloader: 'Hold the BOOTSEL button while you plug in the Pico.',
  },
}
