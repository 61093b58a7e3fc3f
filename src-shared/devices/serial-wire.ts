/** A start bit, eight data bits and a stop bit. */
export const BITS_PER_BYTE = 10
export const ADALIGHT_HEADER_BYTES = 6
