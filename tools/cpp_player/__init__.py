"""The hints once more, in C++: the same moves, quickly enough to train and to measure them."""
