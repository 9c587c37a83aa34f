"""Finding themes, and reading ours and other programs' without drawing them."""
