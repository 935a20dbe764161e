"""Penalties that follow from the rules alone."""

from companion.rules.settings import Settings

FORFEITS = {
    "chorus": "Sing a chorus of any song.",
    "lap": "Walk a lap of honour round the table.",
    "speech": "Give a short concession speech.",
    "poem": "Make up a two-line poem about the winner.",
    "animal": "Do your best impression of an animal.",
    "joke": "Tell a joke. It need not be a good one.",
    "praise": "Say something kind about everyone at the table.",
    "whisper": "Speak in a whisper until someone goes out.",
}
"""The log stores these keys, so none is ever removed."""


def rank_penalty(settings: Settings, place: int, players: int) -> int:
    match settings.rank_penalty:
        case "last":
            return int(place == players)
        case "ladder":
            return 2 if place == players else int(2 * place > players + 1)
    return 0
