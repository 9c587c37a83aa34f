"""What lies above what. Cards add their depth to their layer."""

from enum import IntEnum


class Layer(IntEnum):
    SLOTS = 0
    CARDS = 100
    GLOW = 300
    FLYING = 400
    HAND = 600
    VEIL = 700
    NOTES = 800
