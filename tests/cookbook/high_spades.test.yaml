format: 1
ruleset: high_spades.yaml
doc: Expected values are worked from the rule.

cases:
  The ace is 7 and the king 10:
    facts: {hearts: [1, 2, 10, 0], queen: 3, points: [8, 12, 10, 0]}
    expect: {scores: [8, 12, 10, 13]}

  After a moon they count nothing:
    facts: {hearts: [13, 0, 0, 0], queen: 0, points: [20, 10, 0, 0]}
    expect: {scores: [0, 26, 26, 26]}

  They are counted in play:
    position: {phase: play, trick_number: 13, leader: 0, hand: [AS, KS, 2H, 2C], won: [none, QS, 3H, none], gone: QS 3H}
    moves: AS KS 2H 2C
    expect: {scores: [18, 13, 1, 0]}
