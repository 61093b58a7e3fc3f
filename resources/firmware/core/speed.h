// A player is compiled for size, apart from the loops that every frame runs.
#pragma once

#ifdef __thumb__
// What is left out of -O2 costs far more flash than the time it saves.
#define SPEED "O2,no-inline-functions,no-partial-inlining,no-reorder-blocks,no-tree-pre"
#define FOR_SPEED __attribute__((optimize(SPEED)))
#define PRAGMA(words) _Pragma(#words)
#define OPTIMISE(options) PRAGMA(GCC optimize options)
#define REST_OF_FILE_FOR_SPEED OPTIMISE(SPEED)
#else
#define FOR_SPEED
#define REST_OF_FILE_FOR_SPEED
#endif
