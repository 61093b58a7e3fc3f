// An I2C controller, which a chip supplies. No call waits without a time limit.
#pragma once
#include <stdbool.h>
#include <stdint.h>

// Frees the bus from a device that is stuck in mid-byte, and sets the controller up afresh.
void i2c_restart(void);

// Writes, then reads if `in_length` is not 0. False on any fault. Both buffers must be in RAM.
bool i2c_transfer(uint8_t address, const uint8_t *out, uint32_t out_length, uint8_t *in,
                  uint32_t in_length);
