"""A table's whole set of rules, and the one way to change it."""

from collections.abc import Mapping
from typing import get_type_hints

import msgspec
from msgspec import Meta
from msgspec.structs import replace

from companion.common.messages import Text, quoted, say, series
from companion.common.refusals import Malformed
from companion.common.user_text import tidy
from companion.rules.declaration import Rule
from companion.rules.declared import card_powers as cards
from companion.rules.declared import deal, own, penalties, play, power, ranks, scoring
from companion.rules.own_powers import tidy_power
from companion.rules.titles import Titles, tidy_titles


class Settings(
    msgspec.Struct, frozen=True, kw_only=True, forbid_unknown_fields=True, cache_hash=True
):
    """Every rule that a table can choose, with its default.

    Each annotation holds the rule's values and its wording. Never change a default: a party that
    was stored before a key existed reads as having it.
    """

    # Ranks, seats and trades
    titles: ranks.TitlesRule = "classic"
    first_ranks: ranks.FirstRanksRule = "none"
    seating: ranks.SeatingRule = "fixed"
    newcomers: ranks.NewcomersRule = "middle"
    trades: ranks.TradesRule = (2, 1)
    trade_kind: ranks.TradeKindRule = "best"
    trade_back: ranks.TradeBackRule = "any"
    middle_trade: ranks.MiddleTradeRule = False

    # The deal
    deck: deal.DeckRule = "standard"
    packs: deal.PacksRule = "auto"
    second_pack_from: deal.SecondPackFromRule = 8
    jokers: deal.JokersRule = 0
    extras: deal.ExtrasRule = "luck"
    preview: deal.PreviewRule = False
    first_lead: deal.FirstLeadRule = "lowest_club"
    lead: deal.LeadRule = "president"
    opening_card: deal.OpeningCardRule = "none"
    dealer: deal.DealerRule = "last_place"
    direction: deal.DirectionRule = "clockwise"

    # Scoring, fouls and upsets
    points: scoring.PointsRule = "places"
    match_hands: scoring.MatchHandsRule = 6
    set_hands: scoring.SetHandsRule = 0
    reseat_by_points: scoring.ReseatByPointsRule = False
    match_points: scoring.MatchPointsRule = 0
    ties: scoring.TiesRule = "shared"
    fallen_president: scoring.FallenPresidentRule = False
    uprising: scoring.UprisingRule = False
    last_card_call: scoring.LastCardCallRule = False
    give_last_two: scoring.GiveLastTwoRule = False
    touching_cards: scoring.TouchingCardsRule = "allowed"
    impeachment: scoring.ImpeachmentRule = False
    redeal_revolution: scoring.RedealRevolutionRule = False

    # Power
    decrees: power.DecreesRule = "each_term"
    decree_life: power.DecreeLifeRule = "until_repealed"
    max_decrees: power.MaxDecreesRule = 0
    president_exempt: power.PresidentExemptRule = False
    powers_from_start: power.PowersFromStartRule = False
    dealer_powers: power.DealerPowersRule = False
    deal_seconds: power.DealSecondsRule = 0

    # Penalties
    drinks: penalties.DrinksRule = False
    hand_cap: penalties.HandCapRule = 5
    rank_penalty: penalties.RankPenaltyRule = "none"
    pass_penalty: penalties.PassPenaltyRule = False
    skip_penalty: penalties.SkipPenaltyRule = False
    early_touch: penalties.EarlyTouchRule = False
    giving: penalties.GivingRule = "none"
    payback: penalties.PaybackRule = False
    forfeit_after: penalties.ForfeitAfterRule = 0
    forfeits: penalties.ForfeitsRule = ()

    # What beats what
    order: play.OrderRule = "two_high"
    count: play.CountRule = "exact"
    equal: play.EqualRule = "no"
    skip_clears_at_two: play.SkipClearsAtTwoRule = False
    pass_locks_out: play.PassLocksOutRule = False
    suit_ranks: play.SuitRanksRule = False
    suit_lock: play.SuitLockRule = "none"
    number_lock: play.NumberLockRule = False
    bombs: play.BombsRule = "none"
    runs: play.RunsRule = "none"
    poker_hands: play.PokerHandsRule = False
    run_bonus: play.RunBonusRule = False
    revolution: play.RevolutionRule = "none"
    revolution_on: play.RevolutionOnRule = "four_of_a_kind"
    shared_revolution: play.SharedRevolutionRule = False
    social: play.SocialRule = "none"
    speed_social: play.SpeedSocialRule = "none"
    foul_finish: play.FoulFinishRule = ()

    # Cards with a power
    clear_card: cards.ClearCardRule = "none"
    red_threes: cards.RedThreesRule = False
    threes_hold: cards.ThreesHoldRule = False
    sweepers: cards.SweepersRule = False
    six_nine: cards.SixNineRule = False
    diablo: cards.DiabloRule = False
    queen_of_spades: cards.QueenOfSpadesRule = False
    joker: cards.JokerRule = "high"
    spade_three: cards.SpadeThreeRule = False
    fours_social: cards.FoursSocialRule = False
    five_skip: cards.FiveSkipRule = False
    sevens: cards.SevensRule = False
    seven_pass: cards.SevenPassRule = False
    eight_cut: cards.EightCutRule = False
    nine_reverse: cards.NineReverseRule = False
    ten_discard: cards.TenDiscardRule = False
    transparent_tens: cards.TransparentTensRule = False
    tens_end_effects: cards.TensEndEffectsRule = False
    jack_back: cards.JackBackRule = False
    wild_jacks: cards.WildJacksRule = False
    wild_ranks: cards.WildRanksRule = ()
    card_powers: cards.CardPowersRule = ()

    # In the table's own words
    own_rules: own.OwnRulesRule = ()
    own_decrees: own.OwnDecreesRule = ()

    @property
    def wilds(self) -> tuple[str, ...]:
        """The ranks that are wild."""
        return (*self.wild_ranks, "J") if self.wild_jacks else self.wild_ranks

    @property
    def threes_revolt(self) -> bool:
        return self.revolution != "none" and self.revolution_on == "three_threes"

    @property
    def has_socials(self) -> bool:
        by_joker = self.jokers > 0 and self.joker == "social"
        by_count = self.social != "none" or self.speed_social != "none"
        by_power = any("social" in power.does for power in self.card_powers)
        return by_count or by_joker or by_power or self.red_threes or self.fours_social


DEFAULTS = Settings()
_TYPES = get_type_hints(Settings, include_extras=True)
RULES: dict[str, Rule] = {key: hint.__metadata__[-1] for key, hint in _TYPES.items()}
CARD_RULES = tuple(key for key, rule in RULES.items() if rule.is_card_rule)
WAITING_KEYS = (*(key for key, rule in RULES.items() if rule.waits), *CARD_RULES)


def amend(settings: Settings, changes: Mapping[str, object]) -> Settings:
    """Apply a user's changes, or refuse them all, naming the one at fault."""
    return replace(settings, **{key: _read(key, value) for key, value in changes.items()})


def differences(old: Settings, new: Settings) -> dict[str, object]:
    if old is new:
        return {}
    return {key: getattr(new, key) for key in RULES if getattr(old, key) != getattr(new, key)}


def during_hand(agreed: Settings, at_start: Settings) -> Settings:
    """Return the rules in force in a hand that began under `at_start`."""
    if agreed is at_start:
        return agreed
    return replace(agreed, **{key: getattr(at_start, key) for key in WAITING_KEYS})


def bounds(key: str) -> tuple[int, int]:
    """The least and the most that a rule of the form "number" takes."""
    limits = next(each for each in _TYPES[key].__metadata__ if isinstance(each, Meta))
    return int(limits.ge or 0), int(limits.le or 0)


def _most_items(key: str) -> int | None:
    return next(each for each in _TYPES[key].__metadata__ if isinstance(each, Meta)).max_length


def accepted_values(key: str) -> Text:
    rule = RULES[key]
    named: list[Text | str] = [msgspec.json.encode(value).decode() for value in rule.labels]
    match rule.form:
        case "switch":
            # Translators: these are JSON values, so leave the two words in English.
            return say("true or false")
        case "number":
            least, most = bounds(key)
            return say("a whole number from {least} to {most}", least=least, most=most)
        case "counts":
            named.append(_accepted_counts(rule))
        case "some":
            return say("a list of any of {values}", values=series(named))
        case "lines":
            return say("a list of up to {most} short texts", most=_most_items(key))
        case "card":
            return say('"none", or a card such as "3H"')
        case "powers":
            return say(
                "a list of up to {most} powers, each {shape}",
                most=_most_items(key),
                shape="{cards, count?, goes?, does?, name?}",
            )
        case "titles":
            named.append("{top: [titles], middle: title, bottom: [titles]}")
    return series(named, "or")


def _accepted_counts(rule: Rule) -> Text:
    if rule.labels:
        return say("a list of 1 to 20 whole numbers from -1000 to 1000")
    return say("a list of up to 10 whole numbers from 0 to 13")


def _what_is_wanted(key: str, value: object) -> Text:
    """Say what to give in place of `value`. What a screen can send is answered with no JSON."""
    match RULES[key].form, value:
        case "counts", list():
            return _accepted_counts(RULES[key])
        case "lines", list():
            return say("no more than {most} lines", most=_most_items(key))
        case "titles", {"top": list(), "middle": str(), "bottom": list(), **others} if not others:
            return say("1 to 10 from first place down, and 1 to 10 from last place up")
    return accepted_values(key)


def _read(key: str, value: object) -> object:
    if key not in RULES:
        raise Malformed("unknown_setting", "There is no setting called {key}.", key=quoted(key))
    try:
        read = msgspec.convert(value, _TYPES[key])
    except msgspec.ValidationError:
        refusal = Malformed(
            "bad_setting",
            "{name} ({key}) must be {values}.",
            name=RULES[key].name,
            key=key,
            values=_what_is_wanted(key, value),
        )
        refusal.details["keys"] = [key]
        raise refusal from None
    rule = RULES[key]
    if rule.form == "lines":
        what = say("A line")
        return tuple(
            tidy(line, what=what, longest=rule.longest, code="bad_setting") for line in read
        )
    if rule.form == "powers":
        return tuple(map(tidy_power, read))
    return tidy_titles(read) if isinstance(read, Titles) else read
