"""Random Hearts through each adapter, against the same through the engine alone and OpenSpiel's own Hearts."""

import random
import time

import numpy as np
import pyspiel

import mazzo

SECONDS = 2


def engine(rules, rng):
    game = rules.new_game(rng.getrandbits(32))
    while not game.is_over:
        game.play(rng.choice(game.legal_moves()))


def pettingzoo(env, rng):
    env.reset()
    for _ in env.agent_iter():
        observation, _, over, _, _ = env.last()
        env.step(None if over else rng.choice(np.flatnonzero(observation["action_mask"])))


def openspiel(game, rng):
    state = game.new_initial_state()
    while not state.is_terminal():
        state.apply_action(rng.choice(state.legal_actions()))


def rate(play, subject):
    rng = random.Random(1)
    play(subject, rng)
    deals, start = 0, time.process_time()
    while (spent := time.process_time() - start) < SECONDS:
        play(subject, rng)
        deals += 1
    return deals / spent


if __name__ == "__main__":
    rules = mazzo.load("hearts")
    rates = {
        "the engine alone": rate(engine, rules),
        "OpenSpiel's C++ Hearts": rate(openspiel, pyspiel.load_game("hearts")),
        "openspiel_game, not observed": rate(openspiel, mazzo.openspiel_game(rules)),
        "pettingzoo_env, observed at every turn": rate(pettingzoo, mazzo.pettingzoo_env(rules)),
    }
    for name, deals in rates.items():
        print(f"{name:40}{deals:8.0f} deals a second, 1/{rates['the engine alone'] / deals:.1f} of the engine")
