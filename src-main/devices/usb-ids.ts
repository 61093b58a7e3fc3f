interface UsbDevice {
  readonly name: string
  /** Why it cannot take a stream. */
  readonly unusable?: string
}

const IN_BOOTLOADER = 'It is in its bootloader. Copy a UF2 to it, or press reset once.'

/** By `vendor:product`. A match is only a hint: makers share ids. */
const PRODUCTS: Readonly<Record<string, UsbDevice>> = {
  '239a:010d': { name: 'LED Glasses Driver (bootloader)', unusable: IN_BOOTLOADER },
  '239a:010e': {
    name: 'LED Glasses Driver (bootloader)',
    unusable: 'It is in its serial bootloader. Press reset once to run, or twice for its drive.',
  },
  '239a:810d': { name: 'LED Glasses Driver (Arduino)' },
  '239a:810e': { name: 'LED Glasses Driver (CircuitPython)' },
  '2e8a:000a': { name: 'Raspberry Pi Pico' },
  '2e8a:f00a': { name: 'Raspberry Pi Pico W' },
  '2e8a:0005': { name: 'Raspberry Pi Pico (MicroPython)' },
  '2e8a:0009': { name: 'Raspberry Pi Pico 2' },
  '2e8a:000f': { name: 'Raspberry Pi Pico 2' },
  '2e8a:000b': { name: 'Raspberry Pi Pico 2 (CircuitPython)' },
  '239a:80f4': { name: 'Raspberry Pi Pico (CircuitPython)' },
  '239a:8120': { name: 'Raspberry Pi Pico W (CircuitPython)' },
  '239a:80f1': { name: 'Feather RP2040 (Arduino)' },
  '239a:80f2': { name: 'Feather RP2040 (CircuitPython)' },
  '239a:80f7': { name: 'QT Py RP2040 (Arduino)' },
  '239a:80f8': { name: 'QT Py RP2040 (CircuitPython)' },
  '239a:8121': { name: 'Feather RP2040 SCORPIO (Arduino)' },
  '239a:8122': { name: 'Feather RP2040 SCORPIO (CircuitPython)' },
  '2341:0001': { name: 'Arduino Uno' },
  '2341:0043': { name: 'Arduino Uno' },
  '2341:006a': { name: 'Arduino Uno' },
  '2341:0243': { name: 'Arduino Uno' },
  '2a03:0043': { name: 'Arduino Uno' },
  '2341:0010': { name: 'Arduino Mega' },
  '2341:0042': { name: 'Arduino Mega' },
  '1a86:7522': { name: 'CH340 USB serial adapter' },
  '1a86:7523': { name: 'CH340 USB serial adapter' },
  '1a86:55d3': { name: 'CH343 USB serial adapter' },
  '1a86:55d4': { name: 'CH9102 USB serial adapter' },
  '10c4:ea60': { name: 'CP210x USB serial adapter' },
  '0403:6001': { name: 'FTDI USB serial adapter' },
  '0403:6010': { name: 'FTDI USB serial adapter' },
  '0403:6014': { name: 'FTDI USB serial adapter' },
  '0403:6015': { name: 'FTDI USB serial adapter' },
  '303a:1001': { name: 'ESP32' },
  '303a:0002': { name: 'ESP32-S2' },
  '16c0:0483': { name: 'Teensy' },
}

/** These makers' chips speak USB themselves, with no serial line for a baud rate to slow down. */
const NATIVE_USB_VENDORS = ['239a', '2e8a', '303a']

export function usbDevice(vendorId = '', productId = ''): UsbDevice | undefined {
  return PRODUCTS[`${vendorId}:${productId}`.toLowerCase()]
}

export function isNativeUsb(vendorId = ''): boolean {
  return NATIVE_USB_VENDORS.includes(vendorId.toLowerCase())
}
