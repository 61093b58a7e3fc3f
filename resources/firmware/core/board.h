// All that the player asks of a board.
#pragma once
#include <stdbool.h>
#include <stdint.h>

#include "show.h"

// Brings up the clocks and the status light. LEDs that are built in go dark.
void board_start(void);

void board_set_status_light(bool on);

// Readies the LEDs that the show names. `channel_map` is null when the show's body is damaged.
void board_open_leds(const ShowHeader *show, const uint16_t *channel_map);

// Shows a frame, three bytes an LED. It may return while the frame is still going out, so the
// bytes must stay as they are until the next call returns.
void board_show(const uint8_t *bytes);
