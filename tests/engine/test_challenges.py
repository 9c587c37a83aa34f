import json
import textwrap
from dataclasses import replace
from itertools import accumulate
from random import Random

import pytest

from spider_qt.engine import Game, Move, Record, RecordError
from spider_qt.engine.formats import challenges
from spider_qt.engine.formats.errors import Flaw
from spider_qt.engine.formats.records import (
    Challenge,
    challenge_code,
    find_challenge,
    read_record_or_challenge,
)
from spider_qt.engine.rules import CLASSIC, RULE_SETS
from tests.samples import DATA, won_record


def at_a_human_pace(record):
    rng = Random(1)
    times = tuple(accumulate(round(rng.lognormvariate(1, 0.9)) for _move in record.moves))
    return replace(record, seconds=times[-1] + 1, times=times)


WIN = at_a_human_pace(won_record(undo=True))
SHORT = Record(
    "joker", 1, 1, 42, tuple(map(Move.parse, ["3-2", "2-4x2", "D3", "U"])), (0, 3, 9, 40)
)
CODE = challenge_code(SHORT, "Zoë")


def flaw_of(text):
    with pytest.raises(RecordError) as caught:
        find_challenge(text)
    return caught.value.flaw


def forged(number):
    """A code with a sound length and checksum around any payload."""
    payload = challenges._to_digits(number)
    length = challenges._to_digits(len(payload)).zfill(3)
    return f"SPQT1{length}{challenges._checksum(payload)}{payload}"


@pytest.mark.parametrize(
    "line", (DATA / "challenges.jsonl").read_text("utf-8").splitlines(), ids=lambda line: line[-12:]
)
def test_codes_of_version_1_never_change(line):
    known = json.loads(line)
    record = Record.parse(json.dumps(known["record"]))
    assert find_challenge(known["code"]) == Challenge(record, known["name"])
    assert challenge_code(record, known["name"]) == known["code"]


def test_a_usual_win_leaves_room_for_a_message():
    assert len(WIN.moves) > 180
    assert len(challenge_code(WIN, "Johanna")) < 290


@pytest.mark.parametrize(
    "record",
    [
        Record("classic", 4, 2**31 - 1),
        replace(SHORT, times=()),
        replace(SHORT, seconds=2**31 - 1, times=(0, 0, 2**31 - 1, 2**31 - 1)),
        replace(SHORT, seconds=40),
    ],
)
def test_the_limits_read_back(record):
    assert find_challenge(challenge_code(record)) == Challenge(record, "")


@pytest.mark.parametrize("width", [1, 3, 20])
@pytest.mark.parametrize(
    "joint", ["\n", "\r\n> > ", "=\r\n", "-\n", "\u200b", "\u00ad", "<br>&gt; ", "\n| ", "\u00a0"]
)
def test_a_code_survives_mail_and_chat(width, joint):
    text = f"Schlag mich in Spider Qt 1.1!\n*{joint.join(textwrap.wrap(CODE, width))}\nAnna"
    assert find_challenge(text) == Challenge(SHORT, "Zoë")


def test_the_first_sound_code_counts():
    other = challenge_code(SHORT, "Ben")
    assert find_challenge(f"SPQT9 says: {other[:30]}… {CODE} {other}").name == "Zoë"
    assert flaw_of(f"{CODE[:30]}… SPQT9") is Flaw.CODE_CUT


def test_every_cut_and_every_changed_character_is_noticed():
    for place in range(len("SPQT1"), len(CODE)):
        assert flaw_of(CODE[:place] + "…") is Flaw.CODE_CUT
        changed = CODE[:place] + ("0" if CODE[place] != "0" else "1") + CODE[place + 1 :]
        assert flaw_of(changed) is Flaw.CODE_ALTERED or place < len("SPQT1000")
    assert flaw_of(CODE.lower()) in (Flaw.CODE_ALTERED, Flaw.CODE_CUT)
    assert flaw_of("SPQT1zzz") is Flaw.CODE_ALTERED


def test_other_text_and_later_versions_are_told_apart():
    assert flaw_of(CODE[2:]) is Flaw.NO_CODE
    with pytest.raises(RecordError, match=r"newer version .*format 2"):
        find_challenge(CODE.replace("SPQT1", "SPQT2"))


@pytest.mark.parametrize(
    ("name", "read"),
    [
        (" A\nb\u202e\x00 c ", "A b c"),
        ("<b>=1+1</b>", "<b>=1+1</b>"),
        ("🕷" * 99, "🕷" * 30),
        ("علی\u200cرضا", "علی\u200cرضا"),
        ("\u3164\u200d\u2800\u0301", ""),
    ],
)
def test_a_name_is_one_short_line(name, read):
    assert find_challenge(challenge_code(SHORT, name)).name == read
    if len(name) < 30:
        assert find_challenge(forged(challenges._pack(SHORT, name))).name == read


def test_a_forged_code_gives_a_legal_game_or_an_error():
    rng, number, flaws = Random(2), challenges._pack(SHORT, ""), set()
    for _attempt in range(60):
        try:
            record = find_challenge(forged(number ^ 1 << rng.randrange(200))).record
        except RecordError as error:
            flaws.add(error.flaw)
        else:
            assert Game.from_record(record).record() == Record.parse(str(record))
    assert flaws >= {Flaw.CODE_ALTERED, Flaw.BAD_VALUE}


def test_long_games_are_refused_both_ways(monkeypatch):
    monkeypatch.setattr(challenges, "MAX_CHALLENGE_STEPS", 4)
    assert find_challenge(challenge_code(SHORT)).record == SHORT
    monkeypatch.setattr(challenges, "MAX_CHALLENGE_STEPS", 3)
    assert flaw_of(CODE) is Flaw.CODE_TOO_LONG
    with pytest.raises(RecordError, match="too long"):
        challenge_code(SHORT)


def test_an_illegal_game_makes_no_code():
    with pytest.raises(RecordError, match="step 1: 3-3 is illegal"):
        challenge_code(replace(SHORT, moves=(Move.parse("3-3"),)))


def test_a_third_rule_set_needs_no_new_format(monkeypatch):
    record = Record("third", 2, 5, moves=(Move.deal(3),))
    monkeypatch.setitem(RULE_SETS, "third", replace(CLASSIC, name="third", open_stock=True))
    code = challenge_code(record)
    assert find_challenge(code).record == record
    monkeypatch.delitem(RULE_SETS, "third")
    with pytest.raises(RecordError, match=r'"rules" must be one of joker, .+ not "third"'):
        find_challenge(code)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("text", ["Grüße!\r\n{}", '"{}"', '<?xml version="1.0"?><p>{}</p>'])
def test_a_file_with_a_code_is_a_record(tmp_path, encoding, text):
    path = tmp_path / "Duell.txt"
    path.write_bytes(text.format(CODE).encode(encoding))
    assert read_record_or_challenge(path) == Challenge(SHORT, "Zoë")
    assert Record.read(path) == SHORT


def test_a_record_that_mentions_a_code_stays_that_record():
    record = Record("classic", 1, 9)
    assert Record.parse(json.dumps(record.to_dict() | {"note": CODE})) == record
