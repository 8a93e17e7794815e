"""Spades against OpenSpiel, with bags carried in from earlier deals."""

from functools import partial

import pytest
import side_by_side

import mazzo

pyspiel = pytest.importorskip("pyspiel")

OPENSPIEL_READING = {"spades_can_break": False, "nil_tricks_help": True, "cap_team_bid": True}
FIRST_BID = 52
# By default its returns take a further 200 from a team that loses 350 in one deal, which is no part of the score.
SPIEL = pyspiel.load_game("spades", {"win_or_loss_bonus": 0})


def notation(state, action):
    if action >= FIRST_BID:
        return f"bid {action - FIRST_BID}"
    return f"play {side_by_side.card(state.action_to_string(action))}"


def choose(rng, seat, moves):
    # Uniform bids nearly always fail, which would leave bags and nils untested.
    return rng.choice(moves[:5] if moves[0].startswith("bid") and rng.random() < 0.9 else moves)


def one_deal(rules, number, rng):
    state, bags = SPIEL.new_initial_state(), [rng.randrange(10), rng.randrange(10)]
    state.set_current_scores(bags)  # It reads a team's bags from the last digit of its score.
    deal = side_by_side.hands(side_by_side.deal_cards(state, rng), 4)
    game = rules.new_game(0, deal=deal, carried={"bags": {"even": bags[0], "odd": bags[1]}})
    tally = side_by_side.play(game, state, rng, notation, choose)
    nils = [tricks for bid, tricks in zip(game.facts["bids"], game.facts["tricks"], strict=True) if bid == 0]
    tally["nils made"], tally["nils failed"] = nils.count(0), len(nils) - nils.count(0)
    tally["deals with a bag penalty"] = int(any(event.get("rule") == "sandbagging" for event in game.events()))
    return tally


def test_spades_agrees_with_openspiel():
    rules = mazzo.load("spades", options=OPENSPIEL_READING)
    side_by_side.run("spades", partial(one_deal, rules), ["nils made", "nils failed", "deals with a bag penalty"])


@pytest.mark.parametrize(
    ("option", "difference"),
    [("spades_can_break", "legal moves"), ("nil_tricks_help", "scores"), ("cap_team_bid", "legal moves")],
)
def test_each_departure_is_real(option, difference):
    rules = mazzo.load("spades", options={name: value for name, value in OPENSPIEL_READING.items() if name != option})
    assert side_by_side.first_disagreement(partial(one_deal, rules)) == difference
