"""Tests of the installed packages, from the outside: one module each, and one play test."""
