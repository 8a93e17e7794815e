"""A program written for the first release, which uses all of its Python interface.

Run it in an empty folder, with the extras `pettingzoo` and `openspiel`. Its figures are worked out from the rules:
those of the small game below, and French Tarot's. Later releases may add keys, so it reads only by name.
"""

import json
import pickle
from concurrent.futures import ThreadPoolExecutor
from fractions import Fraction
from pathlib import Path

import mazzo

DUEL = """\
format: 1
name: Duel
include: [french_deck, trick_duties]
players: [2, 3]
deck:
  ranks: [K, A]
options:
  stake: {default: 1.5}
phases:
  deal: {kind: deal, cards: 2, packet: 2}
  call: {kind: choose, who: eldest, verb: name, from: suits, into: trump}
  play:
    kind: tricks
    trumps: trump
    duties:
      follow: {if_possible: led_suit, doc: Follow suit.}
  scoring:
    kind: score
    lines:
      prize: {is: stake * facts.tricks, doc: The stake for each trick.}
    payments:
      losers: {pay: prize, from: seats - facts.winner, to: facts.winner, doc: The others pay the prize.}
facts:
  winner: {from: last_winner, doc: Who won the last trick.}
  length: {one_of: [long], from: long, doc: How it was played.}
  tricks: {from: "tricks_won[last_winner]", min: 1, max: 2, doc: The winner's tricks.}
match:
  deals: 2
"""
HANDS = {0: "AS AH", 1: ["KS", "KH"]}
SWEEP = ["name spades", "play AS", "play KS", "play AH", "play KH"]  # seat 0 takes both tricks, for 2 x 1.5
GARDE = {"contract": "garde", "bouts": 2, "points": 49}  # made by 8: (25 + 8) x 2 = 66 from each defender


def has(found, **wanted):
    return {key: found[key] for key in wanted} == wanted


def stored(value):
    return json.loads(json.dumps(value))


def refused(kind, action, *arguments, **keywords):
    try:
        action(*arguments, **keywords)
    except kind as error:
        assert isinstance(error, mazzo.MazzoError) and error.diagnostics and str(error)
        return error
    raise AssertionError(f"{action} was not refused")


def line_of(text):
    return DUEL[: DUEL.index(text)].count("\n") + 1


def played(game, moves):
    for move in moves:
        game.play(move=move)
    return game


def loading():
    Path("club").mkdir()
    Path("club/duel.yaml").write_text(DUEL, encoding="utf-8")
    Path("club/high.yaml").write_text("options: {stake: 5}", encoding="utf-8")
    rules = mazzo.load(ruleset="duel.yaml", root="club")
    assert isinstance(rules, mazzo.Rules)
    assert (rules.name, rules.players, rules.variants, rules.options) == ("Duel", 2, [], {"stake": Fraction(3, 2)})
    assert rules.fingerprint == mazzo.loads(text=DUEL.replace("Follow suit.", "Do follow.")).fingerprint
    assert (
        rules.fingerprint
        == pickle.loads(pickle.dumps(rules)).fingerprint
        == mazzo.load(Path("club/duel.yaml")).fingerprint
    )
    high = mazzo.loads("extends: duel.yaml", players=3, variants=["high.yaml"], root=Path("club"))
    assert high.score(winner=1, length="long", tricks=2).scores == [-10, 20, -10]
    assert high.fingerprint != rules.fingerprint
    assert mazzo.loads(DUEL, options={"stake": 0.5}).options["stake"] == Fraction(1, 2)
    refused(mazzo.RulesetError, mazzo.loads, "extends: ../club/duel.yaml", root="elsewhere")

    tarot = mazzo.load("tarot", players=5, variants=["misere"], options={"base": 10}, language="fr")
    assert tarot.variants == ["misere"] and tarot.score(taker=0, partner=2, **GARDE).scores == [72, -36, 36, -36, -36]
    assert played(mazzo.loads("extends: stoppa", language="it").new_game(1), ["passo"]).moves == ["pass"]

    (mistake,) = refused(mazzo.RulesetError, mazzo.loads, "extends: tarot\noptions: {bsae: 1}").diagnostics
    assert isinstance(mistake, mazzo.Diagnostic) and "bsae" in mistake.message and mistake.message in str(mistake)
    assert (mistake.file, mistake.line, mistake.column, mistake.width) == ("<text>", 2, 11, 4)
    assert mistake.severity == "error" and all(note.severity == "note" for note in mistake.notes)
    assert has(stored(mistake.as_json()), message=mistake.message, file="<text>", line=2, column=11, width=4)
    assert has(mistake.as_json(), severity="error", notes=[note.as_json() for note in mistake.notes])
    return rules


def a_deal(rules):
    game = rules.new_game(seed=1, dealer=1, deal=HANDS, carried={"total": [7, -7]})
    assert isinstance(game, mazzo.Game) and (game.dealer, game.to_move, game.is_over) == (1, 0, False)
    assert game.scores is None and game.facts is None and game.account is None and not game.undo()
    move = game.legal_moves()[0]
    assert isinstance(move, mazzo.Move) and (move, move.verb, move.value) == ("name clubs", "name", "clubs")

    played(game, ["name spades", "PLAY a♠"])
    assert game.moves == SWEEP[:2] and game.legal_moves() == ["play KS"] and game.why_not(move="play KS") is None
    reason = game.why_not("play KH")
    assert isinstance(reason, mazzo.Reason) and reason.sentence in str(reason)
    where = {"name": "follow", "sentence": "Follow suit.", "file": "duel.yaml", "line": line_of("follow:")}
    assert has(where, name=reason.name, sentence=reason.sentence, file=reason.file, line=reason.line)
    assert has(stored(reason.as_json()), **where)
    error = refused(mazzo.IllegalMove, game.play, "play KH")
    assert error.move == "play KH" and error.reason in {reason} and game.moves == SWEEP[:2]
    refused(mazzo.InputError, game.view, 2)

    view = stored(game.view(seat=1))
    assert has(view, seat=1, players=2, dealer=1, phase="play", hand=["KH", "KS"], legal_moves=["play KS"])
    assert has(view, is_over=False, scores=None, remembered=[], chips=[0, 0], pots={})
    assert has(view["variables"], trump="spades", total=[7, -7])
    assert has(view["zones"]["hand[0]"], count=1, cards=None) and view["zones"]["trick"]["cards"] == ["AS"]
    assert has(game.view("onlooker"), seat=None, hand=[], legal_moves=[])
    assert "AH" in json.dumps(game.events()) and "AH" not in json.dumps([game.events(1), game.events("onlooker")])

    early, told = game.copy(), game.events(seat=1)
    played(game, SWEEP[2:])
    assert (game.is_over, game.to_move, game.scores, game.legal_moves()) == (True, None, [3, -3], [])
    assert game.facts == {"winner": 0, "length": "long", "tricks": 2} and game.account.scores == [3, -3]
    events = stored(game.events(1))
    assert events[: len(told)] == told and early.moves == SWEEP[:2]
    for event in (
        {"type": "start", "dealer": 1, "pots": {}},
        {"type": "draw", "phase": "deal", "from": "stock", "to": "hand[1]", "count": 2, "cards": ["KS", "KH"]},
        {"type": "set", "name": "trump", "value": "spades"},
        {"type": "move", "phase": "play", "seat": 0, "move": "play AS"},
        {"type": "cards", "from": "hand[0]", "to": "trick", "count": 1, "cards": ["AS"]},
        {"type": "trick", "number": 1, "winner": 0, "cards": ["KS", "AS"]},
        {"type": "line", "name": "prize", "value": 3},
        {"type": "pay", "from": 1, "to": 0, "amount": 3, "rule": "losers"},
        {"type": "end", "scores": [3, -3]},
    ):
        assert any(each | event == each for each in events), event

    record = stored(game.record())
    assert has(record, seed=1, dealer=1, deal={"0": "AS AH", "1": "KS KH"}, carried={"total": [7, -7]}, moves=SWEEP)
    assert has(record["rules"], ruleset="duel.yaml", name="Duel", players=2, variants=[], options={})
    assert record["rules"]["fingerprint"] == rules.fingerprint and rules.resume(record=record).scores == [3, -3]
    dearer = mazzo.loads(DUEL, options={"stake": 5})
    refused(mazzo.InputError, dearer.resume, record)
    assert dearer.resume(record, strict=False).scores == [10, -10]

    assert game.undo() and game.moves == SWEEP[:4] and game.scores is None
    assert game.undo(seat=1) and game.moves == SWEEP[:2]


def scoring(rules):
    account = rules.score(winner=1, length="long", tricks=1)
    half = Fraction(3, 2)
    assert isinstance(account, mazzo.Account) and account.scores == [-half, half] and account.lines == {"prize": half}
    assert account.facts == {"winner": 1, "length": "long", "tricks": 1} and "The stake for each trick." in str(account)
    assert all(isinstance(item, mazzo.Item) for item in account.items)
    items = [(item.kind, item.rule.name, item.value) for item in account.items]
    assert items == [("line", "prize", half), ("payment", "losers", [-half, half])]
    written = stored(account.as_json())
    assert has(written, scores=[-1.5, 1.5], facts=account.facts)
    assert has(written["items"][0], kind="line", name="prize", value=1.5, line=line_of("prize:"))
    error = refused(mazzo.ImpossibleFacts, rules.score, winner=1, length="long", tricks=3)
    assert isinstance(error, mazzo.InputError) and error.reason.name == "tricks"

    winner, length, tricks = stored(rules.form())
    assert has(winner, fact="winner", key=None, label="Winner", sentence="Who won the last trick.")
    assert has(winner, type="seat", choices=[0, 1], required=True, default=None)
    assert has(length, type="choice", choices=["long"]) and has(tricks, type="number", min=1, max=2, total=None)
    tarot = mazzo.load("tarot", players=5)
    assert [field["fact"] for field in tarot.form(void="all_pass")] == ["void"]
    assert has(next(each for each in tarot.form(taker=3) if each["fact"] == "partner"), required=False, default=3)
    assert [each["key"] for each in tarot.form() if each["fact"] == "poignee"] == [0, 1, 2, 3, 4]


def a_match(rules):
    match, bot = rules.new_match(seed=1), mazzo.Bot(name="random", seed=1)
    assert isinstance(match, mazzo.Match) and (match.people, match.games, match.totals) == (2, [], [0, 0])
    untouched = match.copy()
    while not match.is_over:
        game = match.next_game()
        assert match.next_game() is game and match.seating == [0, 1] and match.winners == []
        while not game.is_over:
            game.play(bot.move_for(game=game))
    first, second = match.games
    assert (first.dealer, second.dealer) == (1, 0) and untouched.games == [] and not first.undo()
    assert match.totals == [a + b for a, b in zip(first.scores, second.scores, strict=True)]
    assert match.winners == [person for person in (0, 1) if match.totals[person] >= 0]
    record = stored(match.record())
    assert record["seed"] == 1 and [deal["moves"] for deal in record["deals"]] == [first.moves, second.moves]
    assert rules.resume(record).totals == match.totals
    refused(mazzo.InputError, match.next_game)


def bots(rules):
    game = rules.new_game(1, deal={0: "AS KS"})
    assert mazzo.Bot().move_for(game) in game.legal_moves() and game.moves == []
    assert mazzo.Bot("quick", seed=1).move_for(played(rules.new_game(1, deal=HANDS), SWEEP[:2])) == "play KS"
    Path("first_release_bots.py").write_text(
        "class Last:\n"
        "    def choose(self, view, legal):\n"
        "        assert view['events'][0]['type'] == 'start' and view['legal_moves'] == list(legal)\n"
        "        return legal[-1]\n"
        "def cheat(view, legal):\n"
        "    return 'pass'\n",
        encoding="utf-8",
    )
    assert mazzo.Bot("first_release_bots:Last").move_for(game) == "name spades"
    error = refused(mazzo.BotError, mazzo.Bot("first_release_bots:cheat").move_for, game)
    assert error.record == game.record()


def simulation(rules):
    batches, deals = [], {}
    with ThreadPoolExecutor(1) as pool:
        result = mazzo.simulate(
            rules=rules,
            deals=40,
            seed=5,
            bots="random",
            jobs=1,
            backend="python",
            executor=pool,
            progress=batches.append,
            each_deal=deals.__setitem__,
        )
    assert isinstance(result, mazzo.Simulation) and sum(batches) == len(deals) == result.deals == 40
    assert (result.seed, result.backend, result.interrupted) == (5, "python", False) and result.seconds >= 0
    assert result.decisions == 40 * 5  # a suit is named and four cards are played
    tricks = result.facts["tricks"]
    assert sum(tricks.values()) == 40 and result.lines["prize"] == {1.5 * won: times for won, times in tricks.items()}
    assert result.above_zero == {"long": {"prize": 40}}
    ours, theirs = result.scores
    assert ours["low"] < ours["mean"] == -theirs["mean"] < ours["high"]
    assert ours["mean"] == float(sum(values["score[0]"] for values in deals.values()) / 40)
    assert has(stored(result.as_json()), seed=5, deals=40, decisions=200, scores=result.scores)
    assert mazzo.simulate(rules, 2, bots=["quick", "first_release_bots:Last"], jobs=1).decisions == 10


def a_sheet():
    names = ["Ann", "Bob", "Cy", "Di"]
    sheet = mazzo.Sheet.create(
        path="evening.yaml",
        people=names,
        ruleset="tarot",
        players=4,
        variants=[],
        options={"base": 25},
        root="club",
        language="en",
    )
    assert list(sheet.people) == names and sheet.dealer == "Di"
    entry = sheet.add_deal(facts={"taker": "Ann"} | GARDE, dealer="Di", out=[], note="close", before=None)
    assert (entry.number, entry.kind, entry.note, entry.dealer) == (1, "deal", "close", "Di")
    assert entry.scores == entry.totals == {"Ann": 198, "Bob": -66, "Cy": -66, "Di": -66}
    assert entry.value == {"taker": "Ann"} | GARDE and entry.account.lines["unit"] == 66
    assert (list(entry.seats), list(entry.out), list(entry.winners)) == (names, [], [])

    entry = sheet.correct(number=1, changes={"points": 41}, dealer="Di", out=[], note="just made")
    assert entry.scores["Ann"] == 3 * 25 * 2
    assert sorted(sheet.debts) == [("Bob", "Ann", 50), ("Cy", "Ann", 50), ("Di", "Ann", 50)]
    assert sheet.rescored(ruleset="tarot", variants=[], options={"base": 10}).totals["Ann"] == 3 * 10 * 2
    assert sheet.adjust(amounts={"Bob": -30, "Di": 30}, note="revoke", before=1).number == 1
    assert has(sheet.totals, Bob=-80, Di=-20)
    sheet.delete(number=1)
    sheet.arrive(name="Eve", after="Bob", players=5, before=None)
    assert list(sheet.people) == ["Ann", "Bob", "Eve", "Cy", "Di"]
    sheet.rename(name="Eve", new_name="Eva")
    assert "Eva" in sheet.people and "Eve" not in sheet.totals
    sheet.leave(name="Eva", players=4, before=None)
    sheet.change_rules(ruleset="tarot", variants=[], options={"base": 10}, before=None)
    Path("club/more.csv").write_text("taker,contract,bouts,points\nBob,petite,2,41\n", encoding="utf-8")
    (entry,) = sheet.add_csv(path="more.csv", before=None)
    assert has(entry.scores, Ann=-10, Bob=30)
    refused(mazzo.ImpossibleFacts, sheet.add_deal, {"taker": "Ann"} | GARDE | {"bouts": 4})

    again = mazzo.Sheet(path="evening.yaml", root="club", language="en")
    assert [each.kind for each in again.entries] == ["deal", "people", "people", "rules", "deal"]
    assert again.totals == {"Ann": 140, "Bob": -20, "Cy": -60, "Di": -60, "Eva": 0} and "just made" in again.to_csv()
    later = mazzo.Sheet.create("later.yaml", names, mazzo.load("tarot"))
    later.add_deal({"taker": "Bob"} | GARDE)
    assert list(mazzo.Sheet.season(sheets=[again, later]).items())[:2] == [("Bob", -20 + 198), ("Ann", 140 - 66)]


def pettingzoo(rules):
    env = mazzo.pettingzoo_env(rules=rules, render_mode="ansi")
    env.reset(seed=1, options={"deal": HANDS, "dealer": 1, "carried": {}})
    seen = env.observe("player_0")
    assert [env.moves[action] for action in seen["action_mask"].nonzero()[0]] == env.game.legal_moves()
    parts = env.parts(observation=seen["observation"])
    assert list(parts["seat"]) == [1, 0] and list(parts["dealer"]) == [0, 1]
    assert parts["counts"].sum() == 8 and parts["cards"].sum() == 2 and list(parts["chips"]) == [0, 0]
    refused(mazzo.IllegalMove, env.step, env.moves.index("play AS"))
    for move in SWEEP:
        env.step(env.moves.index(move))
    assert env.rewards == {"player_0": 3, "player_1": -3} and all(env.terminations.values())
    assert env.render_mode == "ansi" and "AS" in env.render()


def openspiel(rules):
    state = mazzo.openspiel_game(rules=rules).new_initial_state()
    assert [chance for _, chance in state.chance_outcomes()] == [1 / 8] * 8
    for wanted in ["deal AS", "deal AH", "deal KS", "deal KH", *SWEEP]:
        state.apply_action(next(each for each in state.legal_actions() if state.action_to_string(each) == wanted))
        if wanted == "play AS":
            assert has(json.loads(state.observation_string(1)), hand=["KH", "KS"], legal_moves=["play KS"])
            assert "AH" in state.information_state_string(0) and "AH" not in state.information_state_string(1)
    assert state.is_terminal() and state.returns() == [3, -3]


def main():
    rules = loading()
    for part in (a_deal, scoring, a_match, bots, simulation, pettingzoo, openspiel):
        part(rules)
    a_sheet()


if __name__ == "__main__":
    main()
