format: 1
name: Sampler
doc: A small invented game that uses every kind of phase.
include: [french_deck, trick_duties, zero_sum]
players: 3

deck:
  ranks: [Q, K, A]
options:
  target: {default: 5, doc: The points that the bidder needs.}
values:
  points: {A: 3, K: 1.5, else: 0.5}
tables:
  factor: {low: 1, high: 2}
variables:
  knocks: {type: number}
definitions:
  worth(cards): sum(points, cards)

phases:
  deal:
    kind: deal
    cards: 3
    aside: {widow: 3}
  wager:
    kind: betting
    max_bet: 2
    max_stake: 4
    show: hand & A
    ranking: worth(hand)
  bidding:
    kind: auction
    bids:
      low: For single stakes.
      high: For double.
    duties:
      outbid: {requires: bid > contract, doc: Bid higher or pass.}
    pass_duties:
      stuck: {requires: bidder or seat != dealer, doc: The dealer must bid if nobody has.}
  naming:
    kind: choose
    who: bidder
    verb: name
    from: suits
    into: trump
  widow:
    kind: exchange
    who: bidder
    take: widow
    to: widow
    duties:
      keep_aces: {unless_forced: A, doc: Keep your aces.}
  claims:
    kind: declare
    declarations:
      aces: {when: count(hand & A) >= 2, show: hand & A, doc: Two aces may be shown.}
  knocking:
    kind: turns
    first: bidder
    until: knocks == 3
    steps:
      - ask: seat
        moves:
          knock:
            steps: [{set: {knocks: knocks + 1}}]
  play:
    kind: tricks
    leader: bidder
    trumps: trump
    until: trick_number > 2
    duties:
      follow_suit: usual
  last_card:
    kind: sequence
    leader: last_winner
    due: above(card)
  scoring:
    kind: score
    lines:
      margin: facts.points - target
      unit: (1 if margin >= 0 else -1) * (1 + floor(abs(margin))) * factor[facts.contract]
    payments:
      contract: {pay: unit, from: seats, to: facts.bidder}
      aces: {pay: 0.5, from: seats, to: facts.aces}
      out: {pay: 1, from: seats, to: facts.out}

facts:
  bets: {winnings: true}
  bidder: {from: bidder}
  contract: {from: contract}
  points: {from: "worth(won[bidder])", min: 0, max: worth(deck)}
  aces: {from: who(aces), default: none}
  out: {from: first_out}

match:
  deals: 2
