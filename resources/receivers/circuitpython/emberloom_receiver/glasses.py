"""The EyeLights panel's IS31FL3741, written in two bursts a frame."""

import time

from .bus import FAULTS
from .clock import now, since

_ADDRESS = 0x30
_CHANNELS = 351
_FIRST_PAGE_CHANNELS = 180
_PWM_PAGE, _SCALING_PAGE, _CONTROL_PAGE = 0, 2, 4
_IDENTITY, _PAGE, _PAGE_LOCK = 0xFC, 0xFD, 0xFE
_CONFIGURATION, _GLOBAL_CURRENT, _RESET = 0x00, 0x01, 0x3F
_IDENTITY_VALUE, _UNLOCK_KEY, _RESET_KEY, _OUTPUTS_ON = 0x60, 0xC5, 0xAE, 0x01
_RETRY_MS = 250
# One buffer holds both bursts, each after a start register of 0.
_SECOND_BURST = 1 + _FIRST_PAGE_CHANNELS


class Glasses:
    def __init__(self, bus, registers, current):
        """`registers` has the PWM index for each byte of a frame."""
        self._bus = bus
        self._current = current
        self._places = [at + (1 if at < _FIRST_PAGE_CHANNELS else 2) for at in registers]
        self._pwm = bytearray(_CHANNELS + 2)
        self._is_ready = False
        self._failed_at = None

    def show(self, frame):
        """False if the panel did not take it."""
        if self._failed_at is not None and since(self._failed_at) < _RETRY_MS:
            return False
        pwm, places = self._pwm, self._places
        for at in range(len(places)):
            pwm[places[at]] = frame[at]
        try:
            if not (self._is_ready and self._is_enabled()):
                self._start()
            self._write(_PWM_PAGE, pwm)
        except FAULTS:
            # A passing fault costs one frame. A missing panel is looked for now and then.
            self._failed_at = None if self._is_ready else now()
            self._is_ready = False
            self._bus.restart()
            return False
        self._is_ready = True
        self._failed_at = None
        return True

    def _is_enabled(self):
        """A panel that has lost power answers again, but is off."""
        self._select(_CONTROL_PAGE)
        return self._bus.get(_ADDRESS, _CONFIGURATION) == _OUTPUTS_ON

    def _start(self):
        bus = self._bus
        if bus.get(_ADDRESS, _IDENTITY) != _IDENTITY_VALUE:
            raise OSError("not the glasses")
        self._select(_CONTROL_PAGE)
        bus.set(_ADDRESS, _RESET, _RESET_KEY)
        time.sleep(0.01)
        full_scale = bytearray(b"\xff" * len(self._pwm))
        full_scale[0] = full_scale[_SECOND_BURST] = 0
        self._write(_SCALING_PAGE, full_scale)
        self._select(_CONTROL_PAGE)
        bus.set(_ADDRESS, _GLOBAL_CURRENT, self._current)
        bus.set(_ADDRESS, _CONFIGURATION, _OUTPUTS_ON)

    def _select(self, page):
        self._bus.set(_ADDRESS, _PAGE_LOCK, _UNLOCK_KEY)
        self._bus.set(_ADDRESS, _PAGE, page)

    def _write(self, page, bursts):
        i2c = self._bus.open()
        self._select(page)
        i2c.writeto(_ADDRESS, bursts, end=_SECOND_BURST)
        self._select(page + 1)
        i2c.writeto(_ADDRESS, bursts, start=_SECOND_BURST)
