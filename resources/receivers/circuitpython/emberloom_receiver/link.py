"""The board's side of docs/link-protocol.md."""

from .clock import now, since

_PAUSE_MS = 250
# The smallest send buffer of any board. A line that might not fit whole is dropped.
_OUT_BYTES = 128


class Link:
    def __init__(self, port, led_count):
        port.timeout = 0
        port.write_timeout = 0
        self.port = port
        self.frame = bytearray(3 * led_count)
        self.has_frame = self.wants_hello = self.wants_bootloader = False
        self._incoming = bytearray(3 * led_count)
        self._recent = b""
        self._length = self._taken = 0
        self._heard_at = now()

    def say(self, line):
        if self.port.connected and self.port.out_waiting + len(line) < _OUT_BYTES:
            self.port.write((line + "\n").encode())

    def poll(self):
        """Reads all that is waiting. Of several frames, only the newest is left in `frame`."""
        self.has_frame = self.wants_hello = False
        waiting = self.port.in_waiting
        if not waiting:
            if since(self._heard_at) > _PAUSE_MS:
                self._length = self._taken = 0
            return
        self._heard_at = now()
        data = self.port.read(waiting) or b""
        at = 0
        while at < len(data):
            if self._taken < self._length:
                at = self._take_levels(data, at)
            else:
                self._watch(data[at : at + 1])
                at += 1

    def _watch(self, byte):
        recent = self._recent = self._recent[-5:] + byte
        if recent == b"Ember?":
            self.wants_hello = True
        elif recent == b"Ember!":
            self.wants_bootloader = True
        elif len(recent) == 6 and recent[:3] == b"Ada" and recent[3] ^ recent[4] ^ recent[5] == 0x55:
            self._length = 3 * ((recent[3] << 8 | recent[4]) + 1)
            self._taken = 0
            self._recent = b""

    def _take_levels(self, data, at):
        incoming, taken = self._incoming, self._taken
        count = min(len(data) - at, self._length - taken)
        kept = min(count, len(incoming) - taken)
        if kept > 0:
            incoming[taken : taken + kept] = memoryview(data)[at : at + kept]
        self._taken += count
        if self._taken == self._length:
            if self._length < len(incoming):
                incoming[self._length :] = bytes(len(incoming) - self._length)
            self.frame, self._incoming = incoming, self.frame
            self.has_frame = True
        return at + count
