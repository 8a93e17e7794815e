format: 1
name: Auction Pitch
doc: Bid for the right to pitch trumps, and play for high, low, jack and game.
sources:
  - Auction Pitch - The Card Game, https://www.h2g2.com/edited_entry/A620533
  - Auction Pitch, http://whiteknucklecards.com/games/auctionpitch.html, for the order of the four points
  - Foster's Complete Hoyle, for a tie for game
  - From memory, that the same dealer deals again when all pass
include: [french_deck, trick_duties]
players: [4, 2, 3, 5, 6, 7]

options:
  target: {default: 7, min: 1, doc: The points that win the match.}

choices:
  point: [high, low, jack, game]
values:
  pips: {10: 10, A: 4, K: 3, Q: 2, J: 1}
variables:
  trump: suit

definitions:
  pips_of(player): sum(pips, won[player])
  most_pips:
    is: who(all(pips_of(seat) > pips_of(rival) for rival in others))
    doc: Game goes to whoever took the most pips. Nobody scores it in a tie.
  total_after(player, p): total[player] - count(later for later in point if later > p and facts.scorer[later] == player)
  winning_point: min(p for p in point if who(total_after(seat, p) >= target))
tables:
  earned_by:
    high: who(highest(gone & trump) in dealt)
    low: who(lowest(gone & trump) in dealt)
    jack: who(J & trump & won)
    game: most_pips

phases:
  deal:
    kind: deal
    cards: 6
    packet: 3
    doc: Deal six cards each, three at a time.

  bidding:
    kind: auction
    bids: numbers(1, count(point))
    bidder: pitcher
    until: contract == count(point)
    duties:
      outbid: {when: seat != dealer, at_least: contract + 1, doc: "Bid higher than the last bid, or pass."}
      hold: {at_least: contract, doc: The dealer need only equal the last bid.}
    all_pass: [{leave: deal}]
    doc: Each player speaks once, from eldest to dealer. A bid of {count(point)} ends the bidding.

  play:
    kind: tricks
    leader: pitcher
    trumps: trump
    duties:
      follow_suit: {like: follow_suit, doc: "Follow the suit led if you can, or else play any card."}
      trump_at_will: {may: trumps, doc: You may trump even if you can follow suit.}
    after_card:
      pitch:
        when: not trump
        set: {trump: suit(card)}
        doc: The suit of the first card led is trumps.
    doc: The pitcher leads. The highest trump wins, or else the highest card of the suit led.

  scoring:
    kind: score
    when: facts.pitcher
    lines:
      points:
        per: seat
        is: count(p for p in point if facts.scorer[p] == seat)
        doc: One each for being dealt the highest and the lowest trump in play, for taking the jack of trumps, and for game.
      short:
        is: points[facts.pitcher] < facts.bid
        doc: Whether the pitcher made less than he bid.
    payments:
      made:
        pay: points[payee]
        to: seats - facts.pitcher if short else seats
        doc: Everyone scores his points, but for a pitcher who is short.
      set_back:
        when: short
        pay: -facts.bid
        to: facts.pitcher
        doc: A pitcher who is short is set back by his bid.

facts:
  pitcher: {default: none, from: pitcher, doc: Who bid highest; none if all passed.}
  bid: {when: facts.pitcher, min: 1, max: count(point), from: contract, doc: His bid.}
  scorer:
    when: facts.pitcher
    per: point
    default: none
    from: first(earned_by[choice])
    checks:
      pitch_is_a_trump: {requires: "facts.scorer[high] and facts.scorer[low]", doc: Someone always has high and low.}
    doc: Who earned each point.

match:
  void: not facts.pitcher
  same_dealer: not facts.pitcher
  until: who(total >= target)
  winners: facts.pitcher if total[facts.pitcher] >= target else facts.scorer[winning_point]
  doc: The first to {target} wins. The pitcher counts first, and then the points count as high, low, jack and game.
