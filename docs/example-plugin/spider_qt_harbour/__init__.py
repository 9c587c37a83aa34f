"""Holds a theme for Spider Qt, which reads its files and never imports it."""
