// The Raspberry Pi Pico with a WS2812 strip on the show's pin.
#include "chip.h"
#include "core/board.h"
#include "core/clock.h"
#include "ws2812.h"

#define GPIO_SET REG(0xD0000014)
#define GPIO_CLEAR REG(0xD0000018)
#define GPIO_MAKE_OUTPUT REG(0xD0000024)

enum { LED_PIN = 25 };

static uint32_t frame_length;

void board_start(void) {
  clock_start();
  restart_blocks(BLOCK_IO | BLOCK_PADS);
  board_set_status_light(false);
  GPIO_MAKE_OUTPUT = 1 << LED_PIN;
  GPIO_FUNCTION(LED_PIN) = FUNCTION_SIO;
}

void board_set_status_light(bool on) {
  if (on) GPIO_SET = 1 << LED_PIN;
  else GPIO_CLEAR = 1 << LED_PIN;
}

void board_open_leds(const ShowHeader *show, const uint16_t *channel_map) {
  (void)channel_map;
  frame_length = show->led_count * 3;
  ws2812_open(show->pin);
}

void board_show(const uint8_t *bytes) { ws2812_send(bytes, frame_length); }
