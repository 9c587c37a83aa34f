"""What the statistics window shows of other programs' statistics."""
