"""What lies above what. Cards add their depth to their layer."""

from enum import IntEnum


class ZLayer(IntEnum):
    SLOTS = 0
    CARDS = 100
    BAR = 210  # the last card of a long column slides under it
    BAR_SLOTS = 211
    BAR_CARDS = 220
    GLOW = 300
    FLYING = 400
    GHOST = 600
    HAND = 650
    PAUSE = 700
    NOTES = 800
