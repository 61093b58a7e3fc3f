// A LIS3DH or an LSM303 on the I2C bus. It may come and go at any time.
#pragma once
#include <stdbool.h>
#include <stdint.h>

typedef struct {
  // Along the chip's own X, Y and Z, 1024 to 1 g. At rest, an axis that points up reads 1024.
  int32_t axes[3];
  bool was_tapped;
} Motion;

// Looks for a chip, and waits until one that is there has its first reading.
void accelerometer_open(void);

// False while there is no reading. It never waits for the chip.
bool accelerometer_read(Motion *motion);
