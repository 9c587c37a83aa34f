"""What is wrong with a theme."""

from spider_qt.values.themes import Cause, Problem

from .card_names import Translate, english


def with_advice(problem: Problem) -> str:
    """For the command line, where a theme's author checks it."""
    return cause(problem, english) + f" ({problem.advice})" * bool(problem.advice)


def cause(problem: Problem, translate: Translate) -> str:
    sentences = {
        Cause.UNKNOWN_THEME: translate("gallery", "This theme is not installed."),
        Cause.NOT_A_THEME: translate(
            "gallery", "There is no theme here, and no deck of KPatience, Aisleriot or PySolFC."
        ),
        Cause.UNKNOWN_BACK: translate("gallery", "This card back is not installed."),
        Cause.SEVERAL_DECKS: translate("gallery", "It holds {detail} decks, not one."),
        Cause.OTHER_GAME: translate("gallery", "These cards are for another game than Spider."),
        Cause.MISSING_FILE: translate("gallery", "The file is missing."),
        Cause.UNREADABLE: translate("gallery", "The file cannot be read."),
        Cause.UNWRITABLE: translate("gallery", "The folder cannot be changed."),
        Cause.BAD_TOML: translate("gallery", "Line {detail} is not valid TOML."),
        Cause.BAD_INDEX: translate("gallery", "This does not describe a deck of 52 cards."),
        Cause.NEWER_FORMAT: translate("gallery", "Format {detail} needs a newer Spider Qt."),
        Cause.MISSING_KEY: translate("gallery", "The entry “{detail}” is missing."),
        Cause.UNKNOWN_KEY: translate("gallery", "The entry “{detail}” is unknown."),
        Cause.BAD_VALUE: translate("gallery", "The entry “{detail}” has a wrong value."),
        Cause.UNKNOWN_PARENT: translate(
            "gallery", "It extends “{detail}”, which is not installed."
        ),
        Cause.TOO_DEEP: translate(
            "gallery", "Themes extend each other in a circle, or more than {detail} deep."
        ),
        Cause.MISSING_CARD: translate("gallery", "There is no picture for {detail}."),
        Cause.BAD_SVG: translate("gallery", "Line {detail} is not valid SVG."),
        Cause.BAD_PICTURE: translate("gallery", "This is not a picture that can be drawn."),
        Cause.NOT_A_PHOTO: translate(
            "gallery", "This photograph cannot be read. Save it as a JPEG or PNG, and try again."
        ),
        Cause.BAD_SHAPE: translate("gallery", "The picture does not have the shape of a card."),
        Cause.BLANK: translate("gallery", "The card “{detail}” comes out blank."),
        Cause.SEE_THROUGH: translate("gallery", "The card “{detail}” is mostly transparent."),
        Cause.MISDRAWN: translate("gallery", "The deck needs SVG features that Qt draws wrongly."),
        Cause.OUTSIDE: translate("gallery", "“{detail}” leads out of the theme’s folder."),
        Cause.ENTITY: translate("gallery", "The XML entity “{detail}” is not plain text."),
        Cause.TOO_LARGE: translate("gallery", "It is larger than {detail}."),
        Cause.TOO_MANY_FILES: translate("gallery", "It has more than {detail} files."),
        Cause.TOO_MANY_PIXELS: translate("gallery", "It has more than {detail} million pixels."),
        Cause.TOO_MANY_SHAPES: translate(
            "gallery", "Its <use> elements make over {detail} shapes."
        ),
        Cause.TOO_SLOW: translate("gallery", "It could not be drawn within {detail} seconds."),
        Cause.CRASHED: translate("gallery", "Drawing it failed."),
        Cause.BAD_ARCHIVE: translate("gallery", "The archive is damaged or encrypted."),
        Cause.LONG_PATH: translate(
            "gallery", "The path that begins with “{detail}” is too long or too deep."
        ),
        Cause.NAME_TAKEN: translate("gallery", "Another theme is already called “{detail}”."),
        Cause.NOT_REMOVABLE: translate("gallery", "Only themes that you installed can be removed."),
    }
    return sentences[problem.cause].format(detail=problem.detail)
