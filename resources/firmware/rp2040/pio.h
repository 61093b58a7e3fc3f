// Eight lanes that clock bytes out to LEDs: each is a PIO state machine and a DMA channel.
#pragma once
#include <stdint.h>

enum { LANE_COUNT = 8 };
// The time that a byte takes, in quarters of a microsecond and rounded up.
enum { WS2812_BYTE_QUARTERS = 40, APA102_BYTE_QUARTERS = 9 };

void lanes_start(void);

// An idle lane may be moved to another pin. The pin that it leaves stays low.
void lane_attach_ws2812(uint32_t lane, uint32_t pin);
void lane_attach_apa102(uint32_t lane, uint32_t data_pin, uint32_t clock_pin);

// Returns at once. DMA feeds the pin from `bytes`, which must be in RAM, so nothing that the
// processor does can leave a gap in the frame.
void lane_send(uint32_t lane, const uint8_t *bytes, uint32_t length);
