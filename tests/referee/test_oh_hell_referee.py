"""Oh Hell against OpenSpiel: three to seven players, every size of hand, and both ways of scoring."""

from functools import cache

import pytest
import side_by_side

import mazzo

pyspiel = pytest.importorskip("pyspiel")

FIRST_BID = 52
SCORINGS = [{}, {"off_bid_penalty": True, "points_per_trick": 2}]


@cache
def load(players, scoring):
    """A match that starts from the largest hand passes through every size."""
    options = SCORINGS[scoring]
    rules = mazzo.load("oh_hell", players=players, options=options | {"first_hand": 51 // players})
    return rules, pyspiel.load_game("oh_hell", options | {"players": players})


def notation(state, action):
    if action >= FIRST_BID:
        return f"bid {action - FIRST_BID}"
    return f"play {side_by_side.card(state.action_to_string(action))}"


def one_deal(number, rng):
    players = 3 + number % 5
    rules, spiel = load(players, number % 2)
    sizes = [*range(51 // players, 1, -1), *range(1, 51 // players + 1)]
    state, index, dealer = spiel.new_initial_state(), rng.randrange(len(sizes)), rng.randrange(players)
    state.apply_action(sizes[index])
    state.apply_action(dealer)
    *cards, turned = side_by_side.deal_cards(state, rng)
    deal = side_by_side.hands(cards, players) | {"turn_up": turned}
    game = rules.new_game(0, dealer=dealer, deal=deal, carried={"deal_number": index + 1})
    tally = side_by_side.play(game, state, rng, notation)
    bids, tricks = game.facts["bids"], game.facts["tricks"]
    tally["exact bids"] = sum(bid == won for bid, won in zip(bids, tricks, strict=True))
    tally["barred bids"] = int(sum(bids) - bids[dealer] <= sizes[index])
    return tally


def test_oh_hell_agrees_with_openspiel():
    side_by_side.run("oh_hell", one_deal, ["exact bids", "barred bids"])
