import pytest

from tests.controller.desk import Desk


@pytest.fixture
def start(qapp):
    """Starts the controllers. Starting again closes them first, like restarting the program."""
    desks = []

    def start(**flags):
        if desks:
            desks[-1].close()
        desks.append(Desk(**flags))
        return desks[-1]

    yield start
    if desks:
        desks[-1].close()
