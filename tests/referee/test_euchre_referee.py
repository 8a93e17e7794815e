"""Euchre against OpenSpiel, with and without sticking the dealer and lone defenders."""

from functools import cache, partial

import pytest
import side_by_side

import mazzo

pyspiel = pytest.importorskip("pyspiel")

# The actions that follow the 24 cards.
CALLS = dict(enumerate(["pass", "bid clubs", "bid diamonds", "bid hearts", "bid spades", "declare alone", "pass"], 24))


@cache
def load(stick, lone_defender, keep_turn_up):
    options = {"stick_the_dealer": stick, "allow_lone_defender": lone_defender}
    return mazzo.load("euchre", options=options | {"keep_turn_up": keep_turn_up}), pyspiel.load_game("euchre", options)


def notation(state, action):
    if action in CALLS:
        return CALLS[action]
    verb = "discard" if state.current_phase() == pyspiel.euchre.Phase.DISCARD else "play"
    return f"{verb} {side_by_side.card(state.action_to_string(action))}"


def choose(rng, seat, moves):
    # Uniform bidding seldom reaches the second round.
    return "pass" if "pass" in moves and rng.random() < 0.5 else rng.choice(moves)


def margins(scores):
    """OpenSpiel takes from one team what the other scores."""
    return [scores[seat] - scores[seat - 1] for seat in range(4)]


def stacked(rng):
    """Random deals seldom allow a lone march, so some give eldest the best five of the suit turned up."""
    suit = rng.randrange(4)
    nine, *high = range(suit, 24, 4)
    rest = rng.sample([card for card in range(24) if card % 4 != suit], 18)
    return [(high if place % 4 == 1 else rest).pop() for place in range(20)] + [nine]


def one_deal(number, rng, keep_turn_up=True):
    rules, spiel = load(bool(number & 1), bool(number & 2), keep_turn_up)
    state, dealer = spiel.new_initial_state(), rng.randrange(4)
    state.apply_action(dealer)
    *cards, turned = side_by_side.deal_cards(state, rng, stacked(rng) if rng.random() < 0.25 else None)
    game = rules.new_game(0, dealer=dealer, deal=side_by_side.hands(cards, 4, dealer) | {"turn_up": turned})
    tally = side_by_side.play(game, state, rng, notation, choose, margins)
    tally["thrown in"] = int(game.facts["maker"] is None)
    if 4 in game.scores:
        tally["lone marches" if game.facts["tricks"] == 5 else "lone euchres"] = 1
    return tally


def test_euchre_agrees_with_openspiel():
    side_by_side.run("euchre", one_deal, ["thrown in", "lone marches", "lone euchres"])


def test_openspiel_makes_the_dealer_keep_the_turn_up():
    assert side_by_side.first_disagreement(partial(one_deal, keep_turn_up=False)) == "legal moves"
