"""A Qt signal whose arguments mypy checks: `changed = SignalOf[TableState]()`."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, Generic, TypeVarTuple

from PySide6.QtCore import Qt, Signal

Values = TypeVarTuple("Values")

if TYPE_CHECKING:

    class SignalOf(Generic[*Values]):
        def __call__(self, *values: *Values) -> None:
            """Only so that one signal can be connected to another."""

        def emit(self, *values: *Values) -> None: ...

        def connect(
            self,
            slot: Callable[[*Values], object] | Callable[[], object],
            kind: Qt.ConnectionType = ...,
            /,
        ) -> object: ...

else:

    class SignalOf:
        def __class_getitem__(cls, types):
            return partial(Signal, *[object] * (len(types) if isinstance(types, tuple) else 1))
