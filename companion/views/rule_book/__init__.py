"""This table's rule book: how to play, and then only the rules in force."""

from msgspec import Struct

from companion.party.game import Game
from companion.rules.cards import JOKER, ranks_in_order
from companion.rules.deal import FEWEST_PLAYERS
from companion.rules.declaration import Group
from companion.rules.settings import RULES, Settings, differences
from companion.rules.titles import title_set
from companion.rules.wording import book_line, changes_in_words, matters
from companion.rules.words import cards, ordinal, say, series
from companion.views.decrees import details_of, text_of
from companion.views.rule_book.examples import Example, basic_example, example_of

_CHAPTER_ORDER = (
    Group.PLAY,
    Group.CARDS,
    Group.DEAL,
    Group.RANKS,
    Group.TRADES,
    Group.SCORING,
    Group.UPSETS,
    Group.POWER,
    Group.PENALTIES,
)


class Article(Struct):
    key: str
    text: str
    name: str | None = None
    example: Example | None = None


class Chapter(Struct):
    title: str
    articles: list[Article]


class RuleBook(Struct):
    name: str
    how_to_play: list[str]
    example: Example | None
    order: list[str]
    """Weakest first."""
    chapters: list[Chapter]
    coming: str


def rule_book_of(game: Game) -> RuleBook:
    rules = game.card_rules
    chapters = [
        Chapter(say("Decrees in force"), _decrees(game)),
        *(Chapter(group, _articles(game, group)) for group in _CHAPTER_ORDER),
    ]
    return RuleBook(
        game.rules_name,
        how_to_play(rules),
        basic_example(rules),
        card_order(rules),
        [chapter for chapter in chapters if chapter.articles],
        changes_in_words(differences(game.settings, game.next_settings)),
    )


def how_to_play(rules: Settings) -> list[str]:
    titles = title_set(rules.titles)
    better = say(
        "lower"
        if rules.deck == "pyramid"
        else "higher"
        if rules.equal == "no"
        else "higher or equal"
    )
    return [
        say(
            "All the cards are dealt, to {fewest} or more players. Get rid of yours first.",
            fewest=FEWEST_PLAYERS,
        ),
        say("Whoever leads plays one card, or several of one rank."),
        say(
            "Going clockwise, play the same number of cards of a {better} rank, or pass.",
            better=better,
        ),
        say(
            "When everyone else has passed, "
            "the pile is cleared and whoever played last leads. "
            "If they are out, the next player does."
        ),
        say(
            (
                "The first out is {top}. The last holding cards is {bottom}, "
                "and shuffles, deals and clears for the next hand."
            ),
            top=titles.top[0],
            bottom=titles.bottom[0],
        ),
    ]


def card_order(rules: Settings) -> list[str]:
    order = [*ranks_in_order(rules)]
    if rules.deck == "pyramid":
        return [JOKER, *order]
    if rules.threes_hold:
        order.remove("3")
        order.insert(order.index("A") + 1, "3")
    return order + [JOKER] * (rules.jokers > 0)


def _articles(game: Game, group: Group) -> list[Article]:
    settings, articles = game.settings, []
    for key, rule in RULES.items():
        own_words = {"titles": _titles, "trades": _trades}.get(key)
        text = own_words(settings) if own_words else book_line(key, getattr(settings, key))
        if rule.group == group and text and matters(key, settings) and not _is_moot(key, settings):
            name = rule.name if rule.is_card_rule else None
            articles.append(Article(key, text, name, example_of(game.card_rules, key)))
    return articles


def _is_moot(key: str, settings: Settings) -> bool:
    if key == "second_pack_from" and (settings.packs != "auto" or settings.speed_social != "none"):
        return True
    return settings.deck == "pyramid" and key in ("packs", "second_pack_from", "jokers", "joker")


def _titles(settings: Settings) -> str:
    titles = title_set(settings.titles)
    return say(
        "From the top: {top}. From the bottom: {bottom}. Anyone between is {middle}.",
        top=series(titles.top),
        bottom=series(titles.bottom),
        middle=titles.middle,
    )


def _trades(settings: Settings) -> str:
    pairs = [
        say(
            "the {nth} from the top and the {nth} from the bottom trade {cards}"
            if place > 1
            else "first and last place trade {cards}",
            nth=ordinal(place),
            cards=cards(count),
        )
        for place, count in enumerate(settings.trades, 1)
        if count
    ]
    return say(
        "From the second hand, {trades}.", trades="; ".join(pairs) or say("nobody has to trade")
    )


def _decrees(game: Game) -> list[Article]:
    articles = []
    for decree in game.decrees:
        details = details_of(game, decree)
        name = say("A rule") if details.own else details.name
        words = text_of(game, decree)
        text = " ".join((f"“{words}”" if details.own else words, *details.notes))
        articles.append(
            Article(
                decree.id, text, say("{rule}, by {name}", rule=name, name=game.name(decree.author))
            )
        )
    return articles
