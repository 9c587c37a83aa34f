"""What the set-up, the builds and their tests share. Standard library only."""
