// The boot ROM copies these 256 bytes to RAM and runs them. They map the flash with the plain 03h
// read that every chip knows, then enter the player. build.ts puts their checksum in the last word.
  .syntax unified
  .thumb
  .section .boot2, "ax"

  .equ SSI, 0x18000000
  .equ CTRLR0, 0x00
  .equ CTRLR1, 0x04
  .equ SSIENR, 0x08
  .equ BAUDR, 0x14
  .equ SPI_CTRLR0, 0xF4
  .equ VECTORS, 0x10000100

  .macro put offset, value
  movs r1, #\offset
  ldr r2, =\value
  str r2, [r0, r1]
  .endm

  ldr r0, =SSI
  put SSIENR, 0
  put BAUDR, 4                                  // 31 MHz once the system clock is up
  put CTRLR0, (31 << 16 | 3 << 8)               // 32-bit frames; send an address, then read
  put CTRLR1, 0                                 // one frame a read
  put SPI_CTRLR0, (0x03 << 24 | 2 << 8 | 6 << 2) // an 8-bit command and a 24-bit address
  put SSIENR, 1

  ldr r0, =VECTORS
  ldr r1, [r0]
  msr msp, r1
  ldr r1, [r0, #4]
  bx r1

  .ltorg
  .org 256
