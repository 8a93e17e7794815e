format: 1
doc: Two teams sit alternately, and partners score together.
include: [partnerships]
needs: players in [4, 6]

definitions:
  pips_of(player): sum(pips, cards(won[s] for s in partnership(player)))
  most_pips:
    is: who(pips_of(seat) > pips_of(after(seat)))
    doc: Game goes to the team that took more pips. Nobody scores it in a tie.
  remove: [total_after, winning_point]
phases:
  scoring:
    lines:
      points:
        is: count(p for p in point if facts.scorer[p] in partnership(seat))
        doc: "{previous} Partners count theirs together."
    payments:
      made:
        to: opponents_of(facts.pitcher) if short else seats
        doc: Each team scores its points, unless it pitched and is short.
      set_back:
        to: partnership(facts.pitcher)
        doc: A team that is short is set back by its bid.
match:
  winners: partnership(facts.pitcher) if total[facts.pitcher] >= target else opponents_of(facts.pitcher)
  doc: The first team to {target} wins. The pitcher's counts first.
