#pragma once

typedef enum { PRESS_NONE, PRESS_SHORT, PRESS_LONG } ButtonPress;

// Call once a frame, or more often. A short press counts on release; a long one repeats while held.
ButtonPress button_poll(void);
