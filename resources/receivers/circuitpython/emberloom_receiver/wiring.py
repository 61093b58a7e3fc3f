"""Turns the lines of settings.txt, which are only ever data, into LEDs and senses."""

import board

from .bus import FAULTS, Bus


def read_settings():
    with open("/emberloom_receiver/settings.txt") as file:
        return dict(line.strip().split("=", 1) for line in file if "=" in line)


def _numbers(text):
    return [int(word) for word in text.split()]


def _pin(name):
    if not hasattr(board, name):
        raise ValueError("this board has no pin named " + name)
    return getattr(board, name)


def _glasses(settings):
    from .glasses import Glasses
    from .senses import Accelerometer, Button

    bus = Bus()
    leds = Glasses(bus, _numbers(settings["registers"]), int(settings["current"]))
    return leds, [Accelerometer(bus, _numbers(settings["axes"])), Button(_pin("SWITCH"))]


def _strip(settings):
    from .strips import DotStars, NeoPixels

    pin, count, order = _pin(settings["pin"]), int(settings["count"]), _numbers(settings["order"])
    if settings["leds"] == "apa102":
        leds = DotStars(pin, _pin(settings["clock"]), count, order)
    else:
        leds = NeoPixels(pin, count, order, settings["leds"] == "sk6812-rgbw")
    bus = Bus()
    try:
        bus.open()
    except FAULTS + (AttributeError, ValueError):
        # The board has no I2C pins, or the LEDs are on them, or nothing is.
        return leds, []
    from .senses import Accelerometer

    return leds, [Accelerometer(bus, _numbers(settings["axes"]))]


def wire_up(settings):
    return _glasses(settings) if settings["leds"] == "glasses" else _strip(settings)
