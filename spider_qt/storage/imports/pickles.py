"""A Python pickle as plain data.

`pickle` itself calls whatever a file names, and even without that a few bytes can make it reserve
gigabytes or hash for ever. Here nothing is imported or called: an object is the dictionary of its
attributes, and a dictionary keeps only keys that are text, None or a number asked for.
"""

import pickletools
from collections.abc import Sequence
from typing import Any

_CONSTANTS = {"NONE": None, "NEWTRUE": True, "NEWFALSE": False}
_STORES = {"PUT", "BINPUT", "LONG_BINPUT", "MEMOIZE"}
_FETCHES = {"GET", "BINGET", "LONG_BINGET"}
_FILLERS = {"APPEND", "APPENDS", "ADDITEMS", "SETITEM", "SETITEMS", "BUILD"}
_SEQUENCES = {"LIST", "TUPLE", "TUPLE1", "TUPLE2", "TUPLE3", "EMPTY_LIST", "EMPTY_TUPLE"}
_PLAIN_TYPES = {"int", "int_or_bool", "float", "str", "bytes_or_str"}
# Any other opcode adds at most about ten bytes to the memory for each byte that it is long.
_COSTLY_NAMES = {
    *("MARK", "EMPTY_LIST", "EMPTY_TUPLE", "TUPLE1", "TUPLE2", "TUPLE3", "EMPTY_DICT"),
    *("STRING", "BINSTRING", "SHORT_BINSTRING", "UNICODE", "BINUNICODE", "SHORT_BINUNICODE"),
    *("BININT2", "LONG1", "FLOAT", "DICT", "SETITEM", "SETITEMS", "APPEND", *_STORES),
}
_COSTLY = bytes(ord(opcode.code) for opcode in pickletools.opcodes if opcode.name in _COSTLY_NAMES)
_OBJECT = object()  # stands for a class, or for an object that has no attributes yet
_LONGEST_BATCH = 100_000  # Python fills a list a thousand items at a time


def costly_values(content: bytes) -> int:
    """Never too few, and told at once: every byte counts that could be such an opcode."""
    return len(content) - len(content.translate(None, _COSTLY))


def plain_data(content: bytes, number_keys: Sequence[int]) -> object:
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
                place = len(memo) if argument is None else argument
                if not 0 <= place < len(content):  # large numbers can be chosen to hash alike
                    raise ValueError("not a pickle")
                memo[place] = stacks[-1][-1]
            elif opcode.name in _FETCHES:
                stacks[-1].append(memo[argument])
            else:
                operands = _take_operands(opcode, stacks)
                if opcode.stack_after:
                    result = _result(opcode, argument, operands, number_keys)
                    stacks[-1] += [result] * len(opcode.stack_after)
        return stacks[0][-1]
    except (LookupError, TypeError, AttributeError) as error:
        raise ValueError("not a pickle") from error


def _take_operands(opcode: pickletools.OpcodeInfo, stacks: list[list[Any]]) -> list[Any]:
    wanted = opcode.stack_before
    marked = pickletools.markobject in wanted
    after_mark = stacks.pop() if marked else []
    if len(after_mark) > _LONGEST_BATCH:
        raise ValueError("not a pickle")
    count = wanted.index(pickletools.markobject) if marked else len(wanted)
    return [stacks[-1].pop() for _operand in range(count)][::-1] + after_mark


def _result(
    opcode: pickletools.OpcodeInfo,
    argument: object,
    operands: list[Any],
    number_keys: Sequence[int],
) -> object:
    if opcode.name in _CONSTANTS:
        return _CONSTANTS[opcode.name]
    if opcode.name in _SEQUENCES:
        return operands
    if opcode.name in _FILLERS:
        return _filled(opcode.name, operands[0], operands[1:], number_keys)
    if opcode.name in {"DICT", "EMPTY_DICT"}:
        return _filled("SETITEMS", {}, operands, number_keys)
    return argument if opcode.stack_after[0].name in _PLAIN_TYPES else _OBJECT


def _filled(name: str, container: Any, items: list[Any], number_keys: Sequence[int]) -> object:
    if name == "BUILD":
        return items[0]  # the attributes stand for the object
    if name.startswith("SETITEM"):
        container = {} if container is _OBJECT else container
        for key, value in zip(items[::2], items[1::2], strict=True):
            if key is None or isinstance(key, str) or key in number_keys:
                container[key] = value
    elif isinstance(container, list):
        container.extend(items)
    return container
