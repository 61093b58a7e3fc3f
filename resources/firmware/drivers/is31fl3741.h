// The IS31FL3741 LED matrix driver. Each call returns false if the chip did not follow it.
#pragma once
#include <stdbool.h>
#include <stdint.h>

enum { IS31FL3741_CHANNELS = 351 };

// Finds the chip and resets it, which leaves every LED dark.
bool is31fl3741_reset(void);

// Turns the outputs on after a reset. `global_current` is out of 255.
bool is31fl3741_enable(uint8_t global_current);

// False if the chip has lost power since it was enabled.
bool is31fl3741_is_enabled(void);

bool is31fl3741_write(const uint8_t pwm[IS31FL3741_CHANNELS]);
