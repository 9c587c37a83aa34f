"""Builds the parts and connects their signals: the only package that knows them all.

Dialogs are imported where they are opened, so that the first frame does not wait for them.
"""
