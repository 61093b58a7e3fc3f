/* Flash between the S140 6.x SoftDevice and the bootloader's data. RAM above the words that
   forward interrupts and the bootloader's double-tap marker. */
MEMORY {
  FLASH (rx) : ORIGIN = 0x26000, LENGTH = 0xEA000 - 0x26000
  RAM (rw) : ORIGIN = 0x20008000, LENGTH = 224K
}
REGION_ALIAS("CODE", FLASH);
INCLUDE core/sections.ld
