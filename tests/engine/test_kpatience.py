"""The files in data/kpatience were saved by KPatience 22.12."""

import pytest

from spider_qt.engine import Game, Move, Record, RecordError
from tests.samples import DATA, won_record

SAVED = DATA / "kpatience"
THREE_MOVES = (SAVED / "three-moves.kpat").read_text()


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
def test_a_saved_game_is_a_classic_record(tmp_path, encoding, line_end):
    path = tmp_path / "Spiel für später.KPAT"
    path.write_bytes((line_end + THREE_MOVES.replace("\n", line_end)).encode(encoding))
    moves = tuple(map(Move.parse, ["3-2", "2-10x2", "D1"]))
    assert Record.read(path) == Record("classic", 2, 1143673647, 0, moves)


def test_a_whole_game_with_its_runs_and_deals():
    game = Game.from_record(Record.read(SAVED / "won.kpat"))
    assert game.moves == won_record("classic", 1).moves
    assert game.won


def test_a_game_that_deals_onto_an_empty_column_is_relaxed():
    game = Game.from_record(Record.read(SAVED / "deal-on-empty.kpat"))
    assert (game.rules.name, str(game.moves[7])[0]) == ("relaxed", "D")
    assert game.history[7].position.empty_columns


def test_the_redo_stack_is_not_played():
    assert Record.read(SAVED / "two-undone.kpat").moves == won_record("classic", 4).moves[:4]


@pytest.mark.parametrize(
    ("name", "message"),
    [
        ("klondike", "a game of Klondike saved"),
        ("three-suits", "three suits"),
    ],
)
def test_what_our_rules_lack_is_named(name, message):
    with pytest.raises(RecordError, match=message):
        Record.read(SAVED / f"{name}.kpat")


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("</kpat-game>", "", "damaged .* line 209 "),
        ('"1143673647"', '"7"', "not those of its deal number"),
        ('"1143673647"', '"0"', "damaged .* line 2 "),
        ('"1143673647"', '"2147483648"', "damaged .* line 2 "),
        ('"1143673647"', '"²"', "damaged .* line 2 "),
        ('options="2"', 'options="5"', "damaged .* line 2 "),
        ('"spider"', '"&lt;b&gt;"', "damaged .* line 2 "),
        ('"spider"', '"simplesimon"', "a game of Simple Simon saved"),
        ('"spider"', '"fortyeight"', "a game of Forty & Eight saved"),
        ('rank="five"', 'rank="joker"', "damaged .* line 5 "),
        (
            '"0066305" suit="spades" rank="ace" turn="face-up"',
            '"1" suit="spades" rank="ace"',
            "line",
        ),
        ('"stack1" position="6"', '"stack0" position="6"', "step 1 .* not a move"),
        ('"stack9" position="5"', '"stack0" position="6"', "step 2 .* not a move"),
        ("kpat-game", "dealer", "legacy format"),
        ("kpat-game", "svg", "not a game record"),
        ("?>\n", '?>\n<!DOCTYPE kpat [<!ENTITY a "b">]>', "damaged .* line 2 "),
    ],
)
def test_a_broken_file_is_refused_with_its_cause(old, new, message):
    with pytest.raises(RecordError, match=message):
        Record.parse(THREE_MOVES.replace(old, new))


def test_a_run_may_leave_a_state_after_its_move():
    """Move 18 lays a queen's group on a lone king in column 5, and the run goes to legs0."""
    text = (SAVED / "won.kpat").read_text()
    start = text.index('<move pile="legs0"')
    end = text.index("</state>", start)
    run = text[start:end]
    late = f"{text[:start]}{run.replace('legs0', 'stack4')}</state><state>{text[start:]}"
    assert Record.parse(late).moves == won_record("classic", 1).moves
