"""`order` says which of a frame's red, green and blue goes first, second and third on the wire."""


def _pack(frame, order, wire, place, stride):
    first, second, third = order
    for at in range(0, len(frame), 3):
        wire[place] = frame[at + first]
        wire[place + 1] = frame[at + second]
        wire[place + 2] = frame[at + third]
        place += stride


class NeoPixels:
    def __init__(self, pin, count, order, has_white):
        from digitalio import DigitalInOut
        from neopixel_write import neopixel_write

        self._write = neopixel_write
        self._pin = DigitalInOut(pin)
        self._pin.switch_to_output()
        self._order = order
        self._stride = 4 if has_white else 3
        self._wire = bytearray(count * self._stride)

    def show(self, frame):
        wire = self._wire
        _pack(frame, self._order, wire, 0, self._stride)
        if self._stride == 4:
            for at in range(0, len(wire), 4):
                white = wire[at + 3] = min(wire[at], wire[at + 1], wire[at + 2])
                wire[at] -= white
                wire[at + 1] -= white
                wire[at + 2] -= white
        self._write(self._pin, wire)
        return True


class DotStars:
    def __init__(self, pin, clock_pin, count, order):
        try:
            import busio

            self._spi = busio.SPI(clock_pin, MOSI=pin)
        except ValueError:
            # Not a hardware pair, as the DotStar wing's pins are not on an RP2040.
            import bitbangio

            self._spi = bitbangio.SPI(clock_pin, MOSI=pin)
        self._spi.try_lock()
        self._spi.configure(baudrate=4000000)
        self._order = order
        self._wire = bytearray(bytes(4) + b"\xff\0\0\0" * count + bytes((count + 15) // 16))

    def show(self, frame):
        _pack(frame, self._order, self._wire, 5, 4)
        self._spi.write(self._wire)
        return True
