# Written by 'mazzo test --record'. Each turn is the seat, its move, and after | the other legal moves.
format: 1
ruleset: sampler.yaml
count: 3
deals:
  deal 1:
    reaches: ["factor[high]", deal, wager, bidding, high, stuck, naming, widow, claims, knocking, play, follow_suit, last_card, scoring, margin, unit, contract, out]
    players: 3
    seed: 0
    dealer: 2
    deal:
      0: AS KC AD
      1: QD AH AC
      2: QS QH KH
      widow: KS KD QC
    play:
      - 0 pass | bet 1 2
      - 1 pass | bet 1 2
      - 0 pass | bid low high
      - 1 pass | bid low high
      - 2 bid high | bid low
      - 2 name hearts | name clubs diamonds spades
      - 2 discard KS | discard QC KD QH KH QS
      - 2 discard QH | discard QC KD KH QS
      - 2 discard KH | discard QC KD QS
      - 0 pass | declare aces
      - 1 pass | declare aces
      - 2 knock
      - 0 knock
      - 1 knock
      - 2 play QS | play QC KD
      - 0 play AS
      - 1 play AH | play AC QD
      - 1 play AC | play QD
      - 2 play QC
      - 0 play KC
      - 1 play QD
    lines:
      margin: -5
      unit: -12
    scores: [11, 14, -25]
  deal 2:
    reaches: ["factor[low]", low, outbid, keep_aces, aces]
    players: 3
    seed: 1
    dealer: 2
    deal:
      0: AS KC KH
      1: QD QC QH
      2: KS QS AC
      widow: AH KD AD
    play:
      - 0 bet 2 | pass, bet 1
      - 1 pass | see, raise 3 4
      - 2 pass | see, raise 3 4
      - 0 pass | bid low high
      - 1 bid low | pass, bid high
      - 2 pass | bid high
      - 1 name hearts | name clubs diamonds spades
      - 1 discard QH | discard QC QD KD
      - 1 discard QD | discard QC KD
      - 1 discard KD | discard QC
      - 1 declare aces | pass
      - 1 knock
      - 2 knock
      - 0 knock
      - 1 play AD | play QC AH
      - 2 play AC | play QS KS
      - 0 play AS | play KC KH
      - 1 play AH | play QC
      - 2 play QS | play KS
      - 0 play KH
      - 1 play QC
    lines:
      margin: 9
      unit: 10
    scores: [-11.5, 23, -11.5]
  deal 3:
    reaches: [trump, unit]
    players: 3
    variants: [must_trump]
    seed: 0
    dealer: 2
    deal:
      0: AS KC AD
      1: QD AH AC
      2: QS QH KH
      widow: KS KD QC
    play:
      - 0 pass | bet 1 2
      - 1 pass | bet 1 2
      - 0 pass | bid low high
      - 1 pass | bid low high
      - 2 bid high | bid low
      - 2 name hearts | name clubs diamonds spades
      - 2 discard KS | discard QC KD QH KH QS
      - 2 discard QH | discard QC KD KH QS
      - 2 discard KH | discard QC KD QS
      - 0 pass | declare aces
      - 1 pass | declare aces
      - 2 knock
      - 0 knock
      - 1 knock
      - 2 play QS | play QC KD
      - 0 play AS
      - 1 play AH
      - 1 play AC | play QD
      - 2 play QC
      - 0 play KC
      - 1 play QD
    lines:
      margin: -5
      unit: -24
    scores: [23, 26, -49]
