#pragma once

// Plays the show in flash for ever, or blinks the status light if there is no good show.
_Noreturn void player_run(void);
