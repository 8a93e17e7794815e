"""Hearts against OpenSpiel: every pair of switches in all four settings, and each direction of passing."""

from functools import cache
from itertools import combinations

import pytest
import side_by_side

import mazzo

pyspiel = pytest.importorskip("pyspiel")

DEFAULTS = pyspiel.load_game("hearts").get_parameters()
SWITCHES = sorted(DEFAULTS)
# Each switch is turned at its own three of five tables, and none at a sixth, which covers every pair.
TURNED_AT = dict(zip(SWITCHES, combinations(range(5), 3), strict=False))
TABLES = [(tuple(name for name in SWITCHES if table in TURNED_AT[name]), "rotate") for table in range(6)]
TABLES += [((), way) for way in ("left", "right", "across")]
if side_by_side.DEALS >= 5000:
    TABLES += [(turned, "rotate") for count in range(len(SWITCHES)) for turned in combinations(SWITCHES, count + 1)]
ROTATION = ["left", "right", "across", "none"]
PASS_ACTIONS = {"none": 0, "left": 1, "across": 2, "right": 3}
PASSED = 1 + 52 + 12


@cache
def load(turned, passing):
    """Only the turned switches are given to either side, so their defaults are compared too."""
    theirs = {name: not DEFAULTS[name] for name in turned}
    ours = dict(theirs)
    if not ours.pop("pass_cards", True):
        passing = "none"
    if passing != "rotate":
        ours["passing"] = passing
    return mazzo.load("hearts", options=ours), pyspiel.load_game("hearts", theirs), passing


def stacked_for(shooter, rng):
    """Random deals seldom allow a moon, so some give one seat mostly high cards."""
    if shooter is None:
        return None
    cards = sorted(range(52), key=lambda card: card + rng.uniform(0, 12))
    low, high = rng.sample(cards[:39], 39), cards[39:]
    return [(high if place % 4 == shooter else low).pop() for place in range(52)]


def one_deal(number, rng):
    rules, spiel, passing = load(*TABLES[number % len(TABLES)])
    state, deal_number = spiel.new_initial_state(), rng.randint(1, 8)
    way = ROTATION[(deal_number - 1) % 4] if passing == "rotate" else passing
    state.apply_action(PASS_ACTIONS[way])
    shooter = rng.choice([None, None, rng.randrange(4)])
    deal = side_by_side.hands(side_by_side.deal_cards(state, rng, stacked_for(shooter, rng)), 4)
    game = rules.new_game(0, deal=deal, carried={"deal_number": deal_number})

    def notation(state, action):
        verb = "give" if way != "none" and state.move_number() < PASSED else "play"
        return f"{verb} {side_by_side.card(state.action_to_string(action))}"

    def choose(rng, seat, moves):
        # The shooter keeps and plays high cards, and the others low ones.
        if shooter is None:
            return rng.choice(moves)
        return moves[-1 if (seat == shooter) == moves[0].startswith("play") else 0]

    tally = side_by_side.play(game, state, rng, notation, choose, lambda scores: [26 - each for each in scores])
    facts = game.facts
    tally["moons"] = int(facts["hearts"][facts["queen"]] == 13)
    tally["no-trick bonuses"] = int(bool(facts.get("no_tricks")) and not tally["moons"])
    return tally


def test_hearts_agrees_with_openspiel():
    side_by_side.run("hearts", one_deal, ["moons", "no-trick bonuses"])


def test_every_pair_of_switches_is_tried_in_all_four_settings():
    for one, other in combinations(SWITCHES, 2):
        assert len({(one in turned, other in turned) for turned, _ in TABLES}) == 4
