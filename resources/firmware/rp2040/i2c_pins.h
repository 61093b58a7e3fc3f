#pragma once
#include "core/hardware.h"

// Until this is called every transfer fails.
void i2c_use_pins(const I2cPins buses[MAX_I2C_BUSES]);
