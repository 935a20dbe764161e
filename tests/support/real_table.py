"""A table with real cards, which knows who really held them and who really went out when.

It shares no code with the app. It plays a messy evening, tells the app what a table would through
`phones`, and keeps its own points. It never taps Start, and it answers honestly whatever a screen
asks. It always tells enough in the end: each waiting tap is sent before the next hand ends, and
each fix that is offered and true is accepted.
"""

from collections import Counter
from random import Random

PHONES = ("Ana", "Ben", "Cy")
"""These players have phones, and tap for anyone."""
OTHERS = ("Di", "Ed", "Flo", "Gus")
SECONDS_TO_DEAL = 20


class RealHand:
    def __init__(self, players, president, ranks):
        """`president` can fall, and the last of `ranks` can rise, where the table plays so."""
        self.players, self.president, self.ranks = players, president, ranks
        self.out, self.fouled, self.left, self.fallen = [], [], [], []

    @property
    def holding(self):
        done = self.out + self.fouled + self.left + self.fallen
        return [each for each in self.players if each not in done]

    @property
    def has_risen(self):
        return bool(self.out) and self.out[:1] == self.ranks[-1:]

    @property
    def is_over(self):
        return self.has_risen or len(self.holding) <= 1

    def go_out(self, player):
        self.out.append(player)
        if len(self.out) == 1 and self.president in self.holding:
            self.fallen.append(self.president)

    @property
    def order(self):
        bottom = self.fallen + self.fouled[::-1] + self.left[::-1]
        if self.has_risen:
            return [each for each in self.ranks[::-1] if each not in bottom] + bottom
        return self.out + self.holding + bottom


class RealTable:
    def __init__(self, seed):
        self.rng = Random(seed)
        upset = self.rng.choices(["fall", "uprising", None], [3, 4, 4])[0]
        self.falls, self.rises = upset == "fall", upset == "uprising"
        self.present = [*PHONES, *OTHERS[: self.rng.randint(1, 3)]]
        self.settings = {
            "match_hands": 0,
            "fallen_president": self.falls,
            "uprising": self.rises,
            "seating": self.rng.choice(["fixed", "by_rank"]),
            # The model can rank a newcomer only at the bottom, and the upsets go by the ranks.
            "newcomers": "bottom" if upset else self.rng.choice(["middle", "bottom"]),
        }
        self.points, self.seen = Counter(), Counter()
        self.hand, self.last_order, self.forgotten = None, [], None
        self.offline, self.behind, self.server_is_down = set(), set(), False
        self.goes_by_ranks, self.ranks = bool(upset), []
        self.waiting = {phone: [] for phone in PHONES}

    def play(self, phones, hands):
        """Gives the real points after each hand that the app should by then have right."""
        self.phones = phones
        for number in range(1, hands + 1):
            self.number = number
            if 1 < number < hands and not self.forgotten and self._chance(0.15):
                self._play_without_the_app()
                continue
            self._play_hand(is_last=number == hands)
            if not self.offline:
                yield dict(self.points)

    def _play_hand(self, is_last):
        self._between_hands()
        self._deal()
        if self.goes_by_ranks and self.forgotten:
            self._enter_forgotten_hand()  # Or the wrong President would be told to fall.
        self.phones.wait(self.rng.choice([SECONDS_TO_DEAL, 150]))
        for _ in range(3 * self.rises):
            self._maybe_lose_the_network()
        while not self.hand.is_over:
            self._maybe_lose_the_network()
            self._maybe_put_a_clock_back()
            if self._chance(0.3):
                self._enter_forgotten_hand()
            if len(self.hand.holding) == 2:
                self._enter_forgotten_hand()
                self._reconnect(self.behind)
            self.rng.choices(
                [self._go_out, self._foul, self._leave, self._arrive, self._mistap], [9, 1, 2, 2, 1]
            )[0]()
            if not self.hand.is_over and self.phones.has_ended(self.number):
                self.seen["a false uprising"] += 1
                self._reconnect(self.offline)
        self._drop_whoever_was_not_dealt_in()
        self._score()
        self._catch_up(is_last)

    def _drop_whoever_was_not_dealt_in(self):
        """An early arrival in the first hand is not asked, so the screens must offer this."""
        late = [each for each in self.present if each not in self.hand.players]
        if self.number == 1 and late:
            self._reconnect(self.offline)
            if self.phones.take_up(PHONES[0], f"{late[0]} wasn’t dealt in? Fix it"):
                self.seen["was not dealt in"] += 1

    def _play_without_the_app(self):
        self._reconnect(self.offline)
        self._between_hands(may_lose_the_network=False)
        self._deal()
        while not self.hand.is_over:
            self.hand.go_out(self.rng.choice(self.hand.holding))
        self.forgotten = self.hand.order
        self._score()

    def _between_hands(self, may_lose_the_network=True):
        self.hand = None
        if self.forgotten and self.goes_by_ranks:
            return  # A President falls by a forgotten hand only if it had the same players.
        if self._chance(0.4):
            self._arrive()
        # The app would make an absent President fall, and end the hand before their tap came.
        if self.last_order and may_lose_the_network and not self.goes_by_ranks:
            self._maybe_lose_the_network()
        if self._chance(0.4):
            self._leave()

    def _deal(self):
        ranks = [each for each in dict.fromkeys(self.ranks) if each in self.present]
        president = ranks[0] if ranks and self.falls else None
        self.hand = RealHand([*self.present], president, ranks if self.rises else [])

    def _go_out(self):
        player = self.rng.choice(self.hand.holding)
        last = self.hand.ranks[-1:]
        if self.offline and len(self.hand.out) == 1 and {*last} & {*self.hand.holding}:
            (player,) = last  # If this tap arrives first, it looks like an uprising.
        self.hand.go_out(player)
        if player in self.behind and not self.goes_by_ranks:
            self._tap_on_the_last_hand(player)
            return
        first = self._tap("go_out", player)
        if first in self.offline and self._chance(0.3):
            self._tap("go_out", player)  # Its screen does not show it, so someone else taps too.

    def _tap_on_the_last_hand(self, player):
        """A player taps "I'm out!" on a phone that missed the end of the last hand."""
        self.seen["missed a hand's end"] += 1
        self.phones.go_out_on_own_phone(player)

    def _foul(self):
        if player := self._someone_to_drop_out():
            self.hand.fouled.append(player)
            self._tap("foul", player)

    def _leave(self):
        if self.hand is None:
            player = self.rng.choice(self.present) if len(self.present) > 3 else None
        elif finished := [each for each in self.hand.out if each in self.present]:
            player = self.rng.choice([*finished, self._someone_to_drop_out()])
        else:
            player = self._someone_to_drop_out()
        if player and len(self.present) > 3:
            self.present.remove(player)
            if self.hand and player in self.hand.holding:
                self.hand.left.append(player)
            self._tap("leave", player, self.hand is not None)

    def _someone_to_drop_out(self):
        """Not a President who could fall: the app would end the hand before their tap came."""
        able = [each for each in self.hand.holding if each != self.hand.president]
        return self.rng.choice(able) if len(self.hand.holding) > 2 else None

    def _arrive(self):
        absent = [each for each in PHONES + OTHERS if each not in self.present]
        # The screens suspect only the last to come, so one person at most comes during hand 1.
        is_taken = self.number == 1 and self.hand and self.present != self.hand.players
        is_taken = is_taken or (self.rises and len(self.ranks) > len(self.last_order))
        if absent and not self.offline and not is_taken:
            player = self.rng.choice(absent)
            self.present.append(player)
            if self.ranks:
                self.ranks.append(player)
            self._tap("arrive", player, self.hand is not None)

    def _mistap(self):
        """Two phones make one mistake. The table undoes it while the other's tap waits."""
        online, offline = self._usable(online=True), self._usable(online=False)
        if online and offline and len(self.hand.holding) > 3 and not self.waiting[offline[0]]:
            player = self.rng.choice(self.hand.holding)
            for phone in (offline[0], online[0]):
                self._tap("go_out", player, phone=phone)
            self._tap("undo", phone=online[0])

    def _enter_forgotten_hand(self):
        if self.forgotten:
            self._reconnect({PHONES[0]} & self.offline)
            self._tap("enter_forgotten_hand", self.forgotten, phone=PHONES[0])
            self.forgotten = None

    def _score(self):
        self.last_order = self.hand.order
        late = [each for each in self.present if each not in self.last_order]
        self.ranks = self.last_order + late
        for place, player in enumerate(self.last_order, 1):
            self.points[player] += len(self.last_order) - place

    def _catch_up(self, is_last):
        """A screen that is stuck is tapped on, or else the table waits for the network."""
        only_outs = all(tap[0] == "go_out" for taps in self.waiting.values() for tap in taps)
        online = self._usable(online=True)
        if is_last or self.goes_by_ranks or not (online and only_outs) or self._chance(0.5):
            self._reconnect(self.offline)
            return
        for player in self.hand.out:
            if self.phones.shows_holding(online[0], player, self.number):
                self._tap("go_out", player, phone=online[0])
                self.seen["tapped for an offline phone"] += 1
        self.behind = {*self.offline}

    def _maybe_put_a_clock_back(self):
        if self._chance(0.1):
            self.seen["a clock put back"] += 1
            self.phones.put_clock_back(self.rng.choice([*PHONES, "the server"]))

    def _maybe_lose_the_network(self):
        if self.server_is_down or self.behind:
            return
        if self._chance(0.08):
            self.phones.stop_server()
            self.server_is_down, self.offline = True, {*PHONES}
            self.seen["restart"] += 1
        elif self._chance(0.25) and len(self.offline) < len(PHONES) - 1:
            phone = self.rng.choice(self._usable(online=True))
            self.phones.disconnect(phone)
            self.offline.add(phone)
        elif self._chance(0.2):
            self._reconnect(self.offline)

    def _reconnect(self, phones):
        phones = sorted(self.offline if phones and self.server_is_down else phones)
        self.rng.shuffle(phones)
        if phones and self.server_is_down:
            self.phones.start_server()
            self.server_is_down = False
        for phone in phones:
            self.phones.reconnect(phone)
            self.waiting[phone] = []
        if phones:
            self.phones.accept_fixes()
        self.offline, self.behind = self.offline - {*phones}, self.behind - {*phones}

    def _usable(self, online):
        """A phone that still shows the last hand is no use for this one."""
        return [p for p in PHONES if (p not in self.offline) == online and p not in self.behind]

    def _tap(self, *tap, phone=None):
        able = [p for p in PHONES if p not in self.behind and tap not in self.waiting[p]]
        if not able:
            self._reconnect(self.offline)
        phone = phone or self.rng.choice(able or PHONES)
        if phone in self.behind or tap in self.waiting[phone]:
            self._reconnect({phone})
        if phone in self.offline:
            self.waiting[phone].append(tap)
        self.seen[f"{tap[0]}{' waited' * (phone in self.offline)}"] += 1
        getattr(self.phones, tap[0])(phone, *tap[1:])
        return phone

    def _chance(self, odds):
        return self.rng.random() < odds
