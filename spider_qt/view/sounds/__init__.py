"""The game's sounds. `tools/make_sounds.py` writes the WAV files in this folder."""
