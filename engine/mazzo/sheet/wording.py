"""A sheet's entries in words, in the table's language."""

from collections.abc import Mapping, Sequence
from typing import Any

from mazzo.exact import Number
from mazzo.game.account import Account, Item
from mazzo.language import Language
from mazzo.sheet.tally import Row, Tally


def amount(number: Number, language: Language, signed: bool = False) -> str:
    """To the hundredth, which is as finely as anyone pays."""
    whole, cents = divmod(abs(round(number * 100)), 100)
    text = f"{whole}{language.tell('.')}{cents:02}".rstrip("0") if cents else str(whole)
    return ("-" if number < 0 else "+" if signed and number else "") + text


def said(value: Any, language: Language, people: Mapping[str, object]) -> str:
    if isinstance(value, Mapping):
        return ", ".join(f"{said(key, language, people)} {said(each, language, people)}" for key, each in value.items())
    if isinstance(value, list | tuple):
        return " ".join(said(each, language, people) for each in value) or language.word("none")
    if value is None or isinstance(value, bool):
        return language.word({None: "none", True: "yes", False: "no"}[value])
    if isinstance(value, str):
        return value if value in people else language.word(value).replace("_", " ")
    return amount(value, language)


def rules_title(label: str, language: Language) -> str:
    name, *changes = label.split(" + ")
    return " + ".join([language.tell(name), *map(language.word, changes)])


def summary(row: Row, tally: Tally) -> str:
    """One line for an entry. A deal's first person, and the choices that it needs, speak for themselves."""
    language, parts = tally.language, list[str]()
    if row.kind == "deal":
        for name, value in row.value.items():
            label, text = language.word(name).replace("_", " "), said(value, language, tally.totals)
            bare = isinstance(value, str) and not (parts and value in tally.totals) and _is_required(name, tally)
            parts.append(label if value is True else text if bare else f"{label} {text}")
    elif row.kind == "people":
        parts.append(language.tell("At the table: {people}", people=", ".join(row.value)))
    elif row.kind == "rules":
        parts.append(language.tell("Rules from here on: {rules}", rules=rules_title(row.value, language)))
    elif not row.note:
        parts.append(language.tell("Adjustment"))
    if row.winners:
        parts.append(language.tell("The match is won by {who}.", who=language.both(list(row.winners))))
    return " · ".join([*parts, *filter(None, [row.note])])


def _is_required(fact: str, tally: Tally) -> bool:
    node = tally.rules.source.tree.section("facts").get(fact)
    return node is not None and "default" not in node


def next_deal(language: Language, dealer: str, out: tuple[str, ...]) -> str:
    parts = [language.tell("{who} deals", who=dealer)]
    return " · ".join(parts + [language.tell("Sitting out: {people}", people=", ".join(out))] * bool(out))


def itemised(
    account: Account, seats: Sequence[str], scores: Mapping[str, Number], language: Language
) -> tuple[list[tuple[str, str, str]], list[tuple[str, dict[str, Number], str]]]:
    """A deal's lines, and its payments ending with the score: each with its label, value and sentence."""
    lines, payments, people = [], [], dict.fromkeys(seats)
    for item in account.items:
        label = language.title(item.rule.name)
        if item.kind == "payment":
            payments.append((label, dict(zip(seats, item.value, strict=True)), item.rule.sentence))
        else:
            lines.append((label, said(_by_name(account, item, seats), language, people), item.rule.sentence))
    rest = {name: scores[name] - score for name, score in zip(seats, account.scores, strict=True)}
    payments += [(language.tell("The match"), rest, "")] if any(rest.values()) else []
    return lines, [*payments, (language.tell("score").capitalize(), dict(scores), "")]


def _by_name(account: Account, line: Item, seats: Sequence[str]) -> Any:
    """A line's value, with people in place of seats."""
    variable = account._referee.program.variables[line.rule.name]

    def named(value: Any) -> Any:
        if variable.type.domain.name != "seat" or value is None:
            return value
        return [seats[seat] for seat in value] if isinstance(value, list) else seats[value]

    if variable.per is None:
        return named(line.value)
    pairs = line.value.items() if isinstance(line.value, dict) else zip(seats, line.value, strict=True)
    return {key: named(value) for key, value in pairs}
