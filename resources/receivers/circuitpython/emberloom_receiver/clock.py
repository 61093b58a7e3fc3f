# time.monotonic() is a float, which is too coarse after an hour on most boards.
from supervisor import ticks_ms as now

_TICKS_MASK = (1 << 29) - 1


def since(then):
    """Milliseconds, across the counter's wrap."""
    return (now() - then) & _TICKS_MASK
