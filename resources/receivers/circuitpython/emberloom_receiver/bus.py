import board
import busio
import digitalio

# CircuitPython raises RuntimeError when it finds a line held low, and OSError for the rest.
FAULTS = (OSError, RuntimeError)


class Bus:
    """I2C at 400 kHz. It opens itself when it is next used."""

    def __init__(self):
        self._i2c = None
        self._pair = bytearray(2)
        self._byte = bytearray(1)

    def open(self):
        if not self._i2c:
            self._i2c = busio.I2C(board.SCL, board.SDA, frequency=400000)
            self._i2c.try_lock()
        return self._i2c

    def restart(self):
        """Nine clocks free a chip that was cut off in the middle of a byte."""
        if self._i2c:
            self._i2c.deinit()
            self._i2c = None
        clock = digitalio.DigitalInOut(board.SCL)
        clock.switch_to_output(value=True, drive_mode=digitalio.DriveMode.OPEN_DRAIN)
        for _ in range(9):
            clock.value = False
            clock.value = True
        clock.deinit()

    def set(self, address, register, value):
        self._pair[0] = register
        self._pair[1] = value
        self.open().writeto(address, self._pair)

    def read(self, address, register, values):
        self._pair[0] = register
        self.open().writeto_then_readfrom(address, self._pair, values, out_end=1)

    def get(self, address, register):
        self.read(address, register, self._byte)
        return self._byte[0]
