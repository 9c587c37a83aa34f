"""Builds the parts and connects their signals. It keeps no state and decides nothing.

Dialogs are imported where they are opened, so that the first frame does not wait for them.
"""
