format: 1
ruleset: pitch.yaml
doc: Expected values are worked from the rules in the ruleset's sources.

cases:
  Six cards are dealt to each:
    players: [2, 7]
    seed: 1
    expect: {to_move: 0, values: {count(hand): 6, count(stock) + 6 * players: 52}}

  A bid must be higher, but the dealer may hold:
    moves:
      - bid 2
      - {legal: "pass, bid 3, bid 4", refused: {bid 2: outbid}}
      - pass, pass
      - {legal: "pass, bid 2, bid 3, bid 4", refused: {bid 1: hold}}
      - bid 2
    expect: {to_move: 3, values: {pitcher: 3, contract: 2}}

  The dealer cannot hold a bid of four:
    moves: pass, bid 4
    expect: {to_move: 1, values: {leading: true}}

  When all pass the same dealer deals again:
    moves: pass, pass, pass, pass
    expect: {scores: [0, 0, 0, 0], match: {over: false, dealer: 3}}

  The pitch makes trumps, which must be followed:
    position: {phase: play, pitcher: 0, hand: [2S AD, 3S AH, KD QD, 6D 7D]}
    moves: 2S
    expect: {values: {trump: spades}, legal: 3S, refused: {AH: follow_suit}}

  A plain lead may be followed or trumped:
    position: &plain_lead
      {phase: play, trump: hearts, trick_number: 4, leader: 0, hand: [AS 2D 3D, 3S 3H 4C, 4H 5D 8C, 6D 7D 9D]}
    moves: AS
    expect: {legal: 3S 3H, refused: {4C: follow_suit}}

  A player without the suit need not trump, and a later lead does not change trumps:
    position: *plain_lead
    moves: AS 3H
    expect: {legal: 4H 5D 8C, values: {trump: hearts, winning: 1}}

  The pitcher is set back:
    doc: Seat 2 has high and takes the jack. Seat 1 was dealt low, and takes 19 pips to 5.
    players: 3
    deal: &three_hands {0: 9H 8H 4C 5C 6C 7C, 1: 2H AS KS QS 10S 3D, 2: AH JH 3S 4S 5D 6D}
    moves: [bid 2, pass, pass, 9H 2H JH, &the_rest AH 8H 3D 3S 4C AS KS 4S 5C 10S 5D 6C QS 6D 7C]
    each:
      nobody is out: {carried: {total: [0, 4, 4]}, expect: {scores: [-2, 2, 2], match: {over: false, dealer: 0}}}
      high counts before low: {carried: {total: [0, 6, 6]}, expect: {match: {winners: [2]}}}
      low counts before jack: {carried: {total: [0, 6, 5]}, expect: {match: {winners: [1]}}}
      jack counts before game: {carried: {total: [0, 5, 5]}, expect: {match: {winners: [2]}}}
      low goes to its taker: {variants: [low_to_taker], expect: {scores: [-2, 1, 3]}}

  The pitcher goes out first, even against a higher total:
    players: 3
    deal: *three_hands
    carried: {total: [0, 5, 6]}
    moves: [pass, bid 2, pass, 2H JH 9H, *the_rest]
    expect: {scores: [0, 2, 2], match: {over: true, winners: [1]}}

  A lone trump is high and low, and nobody scores a tied game or an absent jack:
    players: 2
    deal: {0: AH 2C 3C 4C 5C 6C, 1: AC 2D 3D 4D 5D 6D}
    moves: [bid 2, pass, AH 2D 2C AC 3D 3C 4D 4C 5D 5C 6D 6C]
    expect: {scores: [2, 0]}

  A pitcher scores all that he makes, or loses just his bid:
    each:
      bid 1: {facts: {pitcher: 0, bid: 1, scorer: [0, 1, 0, 0]}, expect: {scores: [3, 1, 0, 0]}}
      bid 3: {facts: {pitcher: 0, bid: 3, scorer: [0, 1, 0, 0]}, expect: {scores: [3, 1, 0, 0]}}
      bid 4: {facts: {pitcher: 0, bid: 4, scorer: [0, 1, 0, 0]}, expect: {scores: [-4, 1, 0, 0]}}

  Someone has low:
    facts: {pitcher: 0, bid: 1, scorer: {high: 0}}
    expect: {impossible: pitch_is_a_trump}

  Partners pool their points and pips:
    doc: Seats 0 and 2 have high and take 4 and 7 pips, which together beat the 10 of seat 1. Seat 3 has low.
    variants: [partners]
    deal: {0: AH 2C 3C 4C 5C 6C, 1: 10C 7C 2D 3D 4D 5D, 2: 8C AD KD 6D 7D 8D, 3: 2H 2S 3S 4S 5S 6S}
    carried: {total: [5, 6, 5, 6]}
    each:
      made, they go out first:
        moves: [bid 2, pass, pass, pass, &tricks AH 2D 6D 2H 2C 10C 8C 2S 3D AD 3S 3C KD 4S 4C 4D 7D 5S 5C 5D 8D 6S 6C 7C]
        expect: {scores: [2, 1, 2, 1], match: {winners: [0, 2]}}
      short, both are set back:
        moves: [bid 3, pass, pass, pass, *tricks]
        expect: {scores: [-3, 1, -3, 1], match: {winners: [1, 3]}}
