import pytest

from spider_qt.texts.card_names import english
from spider_qt.texts.lesson_texts import summary
from spider_qt.values.reviews import Review


@pytest.mark.parametrize(
    ("luck", "skill", "start", "end"),
    [
        (-0.5, -0.2, "The cards were against you: they took 50", "your moves 20."),
        (-0.2, -0.5, "Your moves mattered most: they took 50", "the cards 20."),
        (0.1, -0.7, "Your moves mattered most: they took 70", "gave back 10."),
        (0.6, -1.3, "Your moves mattered most: they let", "go."),
        (0.5, -0.2, "The cards were with you: they added 50", "gave away 20."),
        (1.5, -1.2, "The cards were with you: they made up", "slip."),
        (-0.65, -0.05, "The cards were against you: you played well", "chance to win."),
        (0.0, -0.02, "Well played", "still stood at 68%."),
    ],
)
def test_the_summary_leads_with_what_mattered_most(luck, skill, start, end):
    last = 0.7 + luck + skill
    text = summary(Review((0.7, last), luck, skill, won=last > 0.99), english)
    assert text.startswith(start)
    assert text.endswith(end)
