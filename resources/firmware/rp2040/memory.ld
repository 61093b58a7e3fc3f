MEMORY {
  FLASH (rx) : ORIGIN = 0x10000000, LENGTH = 8M
  RAM (rw) : ORIGIN = 0x20000000, LENGTH = 264K
}
/* Three hot functions that share a line of the two-way flash cache can halve the frame rate, and
   which three do changes with every build. */
REGION_ALIAS("CODE", RAM);
INCLUDE core/sections.ld
