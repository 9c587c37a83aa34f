"""The game's sounds. `packaging/make_sounds.py` writes the WAV files in this folder."""
