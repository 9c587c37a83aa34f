"""A Python pickle as plain data.

`pickle` itself calls whatever a file names, and even without that a few bytes can make it reserve
gigabytes or hash for ever. Here nothing is imported or called: an object is the dictionary of its
attributes, and a dictionary keeps only keys that are text or None.
"""

import pickletools
from typing import Any

_CONSTANTS = {"NONE": None, "NEWTRUE": True, "NEWFALSE": False}
_STORES = {"PUT", "BINPUT", "LONG_BINPUT", "MEMOIZE"}
_FETCHES = {"GET", "BINGET", "LONG_BINGET"}
_FILLERS = {"APPEND", "APPENDS", "ADDITEMS", "SETITEM", "SETITEMS", "BUILD"}
_SEQUENCES = {"LIST", "TUPLE", "TUPLE1", "TUPLE2", "TUPLE3", "EMPTY_LIST", "EMPTY_TUPLE"}
_PLAIN_TYPES = {"int", "int_or_bool", "float", "str", "bytes_or_str"}


def plain_data(content: bytes) -> object:
    """Raises `ValueError` if it is no whole pickle."""
    stacks: list[list[Any]] = [[]]  # a mark begins a new one
    memo: dict[object, object] = {}
    try:
        for opcode, argument, _position in pickletools.genops(content):
            if opcode.name == "STOP":
                break
            if opcode.name == "MARK":
                stacks.append([])
            elif opcode.name in _STORES:
                memo[len(memo) if argument is None else argument] = stacks[-1][-1]
            elif opcode.name in _FETCHES:
                stacks[-1].append(memo[argument])
            else:
                operands = _take_operands(opcode, stacks)
                stacks[-1] += [_result(opcode, argument, operands) for _one in opcode.stack_after]
        return stacks[0][-1]
    except (LookupError, TypeError, AttributeError) as error:
        raise ValueError("not a pickle") from error


def _take_operands(opcode: pickletools.OpcodeInfo, stacks: list[list[Any]]) -> list[Any]:
    wanted = opcode.stack_before
    marked = pickletools.markobject in wanted
    after_mark = stacks.pop() if marked else []
    count = wanted.index(pickletools.markobject) if marked else len(wanted)
    return [stacks[-1].pop() for _operand in range(count)][::-1] + after_mark


def _result(opcode: pickletools.OpcodeInfo, argument: object, operands: list[Any]) -> object:
    if opcode.name in _CONSTANTS:
        return _CONSTANTS[opcode.name]
    if opcode.name in _SEQUENCES:
        return operands
    if opcode.name in _FILLERS:
        return _filled(opcode.name, *operands)
    if opcode.name == "DICT":
        return _filled("SETITEMS", {}, *operands)
    return argument if opcode.stack_after[0].name in _PLAIN_TYPES else {}


def _filled(name: str, container: Any, *items: Any) -> object:
    if name == "BUILD":
        return items[0]  # the attributes stand for the object
    if name.startswith("SETITEM"):
        pairs = zip(items[::2], items[1::2], strict=True)
        container.update(pair for pair in pairs if pair[0] is None or isinstance(pair[0], str))
    elif isinstance(container, list):
        container.extend(items)
    return container
