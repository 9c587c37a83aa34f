from spider_qt.storage.spreadsheet import HEADINGS, as_csv
from spider_qt.values.games import Aid
from tests.storage.samples import ended


def test_a_row_holds_whole_numbers_and_iso_dates():
    result = ended(9, day="2026-03-04", time_of_day="15:06:07", hints=4, aid=Aid.ASKED).result
    row = "2026-03-04 15:06:07,joker,1,9,1,3000,300,120,0,4,1,0,"
    assert as_csv([result]).splitlines() == [",".join(HEADINGS), row]
    daily = as_csv([result._replace(daily="2026-03-01")], ("a", "b"), ";")
    assert daily.splitlines() == ["a;b", row.replace(",", ";") + "2026-03-01"]


def test_text_from_the_database_never_becomes_a_formula():
    row = as_csv([ended(1).result._replace(rules="=1+1", daily="@x")]).splitlines()[1].split(",")
    assert (row[1], row[-1]) == ("'=1+1", "'@x")
