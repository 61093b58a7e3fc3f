// A WS2812 strip on any pin, by PIO0's first state machine and DMA channel 0.
#pragma once
#include <stdint.h>

void ws2812_open(uint32_t pin);

// Waits for the last frame to latch, starts this one and returns. DMA feeds the pin from `bytes`,
// which must be in RAM, so nothing that the processor does can leave a gap in the frame.
void ws2812_send(const uint8_t *bytes, uint32_t length);
