format: 1
ruleset: sampler.yaml
cases:
  A whole deal:
    doc: >-
      Seat 0 wins a bet of 2 from seat 1, and then both tricks: 3 + 0.5 + 1.5 and 3 + 1.5 + 0.5 make 10, which is 5 over,
      so each other seat pays (1 + 5) * 2, a half for the aces and 1 for going out.
    deal: {0: AH AS QD, 1: QH KS KD, 2: KH QS QC, widow: AD AC KC}
    moves:
      - bet 2, see, pass, bid high
      - refused: {bid low: outbid}
      - pass, pass, name hearts
      - refused: {discard AH: keep_aces}
      - discard QD KC AC, declare aces, knock, knock, knock, play AH
      - {legal: QH, values: {knocks: 3}}
      - QH KH AS KS QS AD
    each:
      plain: {expect: {facts: {points: 10}, lines: {unit: 12}, scores: [29, -15.5, -13.5]}}
      doubled: {variants: [must_trump], expect: {scores: [53, -27.5, -25.5]}}

  A contract lost by a point and a half:
    facts: {bets: [0, 0, 0], bidder: 1, contract: low, points: 3.5, out: 2}
    expect: {scores: [1, -5, 4]}

  The variant forces a trump:
    variants: [must_trump]
    position: {phase: play, trick_number: 2, leader: 0, trump: clubs, hand: {0: AH AS, 1: QC KD, 2: KH QS}}
    moves: AH
    expect: {legal: QC, refused: {play KD: trump}}
