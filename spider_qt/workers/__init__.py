"""Work that is slow or can crash, in a process that starts on demand and leaves when idle.

A thread would not do: it holds the interpreter's lock, cannot be stopped, takes the game along
when it crashes, and keeps its memory.
"""
