// What differs from one shield, or one USB bridge, to the next.
#pragma once
#include <stdint.h>

// An Uno hits 250000, 500000 and 1000000 exactly. Give the studio the same: tft:PATH?baud=N
constexpr uint32_t BAUD_RATE = 1000000;

// 0x28 is landscape, and 0xE8 is landscape the other way up.
constexpr uint8_t ORIENTATION = 0x28;

// The touch plates, by Arduino pin number (A0 is 14). Many shields have 6, 16, 15 and 7 instead.
constexpr uint8_t TOUCH_XP = 8, TOUCH_XM = 16, TOUCH_YP = 17, TOUCH_YM = 9;

// Readings at the edges of the picture. Swap a pair if touches come out mirrored.
constexpr int16_t TOUCH_LEFT = 97, TOUCH_RIGHT = 949;
constexpr int16_t TOUCH_TOP = 128, TOUCH_BOTTOM = 905;
