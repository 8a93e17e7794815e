format: 1
name: Spades
doc: Partners try to win as many tricks as they bid between them, with spades always trumps.
sources:
  - Spades rules, https://www.field-of-themes.com/spades/sprules.htm
  - Spades, http://wumbagic.com/game/spades
include: [french_deck, trick_duties, partnerships]
players: [4]

options:
  target: {default: 500, min: 1, doc: The total that wins the match.}
  lose_at: {default: -200, max: -1, doc: The total that loses the match.}
  nil_bonus: {default: 100, min: 0, doc: What a nil wins or loses.}
  blind_nil_bonus: {default: 2 * nil_bonus, min: 0, doc: What a blind nil wins or loses.}
  blind_nil_behind: {default: 100, min: 0, doc: How far behind a team must be to bid blind nil.}
  bag_limit: {default: 10, type: number, min: 1, doc: How many bags bring the penalty.}
  bag_penalty: {default: 100, min: 0, doc: What that many bags cost.}
  spades_can_break: {default: true, doc: Whether spades can be led freely once one has been played.}
  nil_tricks_help: {default: false, doc: Whether the tricks of a failed nil count towards the partner's bid.}
  cap_team_bid: {default: false, doc: Whether partners are barred from bidding more tricks than there are.}

definitions:
  hand_size: 13
  trick_value: 10
  deficit: total[after(seat)] - total
  all_bags(of_team): facts.bags[of_team] + new_bags[of_team]

phases:
  before_looking:
    kind: declare
    declarations:
      blind_nil:
        when: deficit >= blind_nil_behind and not blind_nil[partner_of(seat)]
        doc: One player of a team that is {blind_nil_behind} or more behind may bid nil before seeing any card.
    doc: Blind bids are made before the cards are dealt.

  deal: {kind: deal, packet: 1, doc: Deal all the cards.}

  bidding:
    kind: choose
    who: who(not blind_nil)
    verb: bid
    from: numbers(0, hand_size)
    into: bids
    duties:
      team_cap:
        when: cap_team_bid
        at_most: hand_size - bids[partner_of(seat)]
        doc: Partners cannot bid more than {hand_size} between them.
    doc: From eldest, each player bids a number of tricks. A bid of 0 is nil.

  blind_exchange:
    for: bidder in who(blind_nil)
    steps:
      give: {kind: exchange, who: bidder, verb: give, count: 2, to: "hand[partner_of(bidder)]"}
      give_back: {kind: exchange, who: partner_of(bidder), verb: give, count: 2, to: "hand[bidder]"}
    doc: A blind nil bidder gives two cards to his partner, who looks at them and gives two back.

  play:
    kind: tricks
    trumps: spades
    duties:
      follow_suit: usual
      break_spades:
        when: leading and not (spades_can_break and gone & spades)
        unless_forced: spades
        doc: Do not lead a spade until spades are broken, unless you have nothing else.
    doc: The highest spade wins, or else the highest card of the suit led.

  scoring:
    kind: score
    lines:
      contract:
        per: team
        is: sum(facts.bids[s] for s in members(choice))
        doc: The partners' bids together.
      taken:
        per: team
        is: sum(facts.tricks[s] for s in members(choice))
        doc: The partners' tricks together.
      towards_contract:
        per: team
        is: sum(facts.tricks[s] for s in members(choice) if facts.bids[s] > 0 or nil_tricks_help)
        doc: The tricks that count towards the contract. Those of a failed nil do not, unless the table allows.
      contract_value:
        per: team
        is: trick_value * contract * (1 if towards_contract >= contract else -1)
        doc: A team wins {trick_value} for each trick bid, or loses as much if it falls short.
      new_bags:
        per: team
        is: taken - min(contract, towards_contract)
        doc: Every trick that the contract did not use is a bag.
      nil_value:
        per: seat
        when: facts.bids == 0
        is: (blind_nil_bonus if seat in facts.blind_nil else nil_bonus) * (1 if facts.tricks == 0 else -1)
        doc: A nil wins or loses {nil_bonus}, and a blind nil {blind_nil_bonus}.
    payments:
      contract: {pay: "contract_value[team_of(payee)]", to: seats, doc: The contract counts for both partners.}
      nil: {pay: "sum(nil_value[s] for s in partnership(payee))", to: seats, doc: A nil counts for both partners.}
      bags: {pay: "new_bags[team_of(payee)]", to: seats, doc: Each bag scores a point.}
      sandbagging:
        pay: bag_penalty * floor(all_bags(team_of(payer)) / bag_limit)
        from: seats
        doc: Every {bag_limit} bags cost {bag_penalty}.

facts:
  bids:
    per: seat
    min: 0
    max: hand_size
    from: bids
    checks:
      team_cap:
        when: cap_team_bid
        requires: facts.bids + facts.bids[partner_of(seat)] <= hand_size
        doc: Partners cannot bid more than {hand_size} between them.
    doc: What each player bid, with 0 for nil.
  blind_nil:
    default: none
    from: who(blind_nil)
    checks:
      blind_is_nil:
        requires: >-
          count(facts.blind_nil) <= (2 if blind_nil_behind == 0 else 1)
          and all(facts.bids[s] == 0 and partner_of(s) not in facts.blind_nil for s in facts.blind_nil)
        doc: A blind nil is a bid of 0, by one player of a team that is behind.
    doc: Who bid nil blind.
  tricks:
    per: seat
    min: 0
    total: hand_size
    from: tricks_won
    doc: How many tricks each player won.
  bags:
    per: team
    default: 0
    min: 0
    max: bag_limit - 1
    from: bags
    doc: The bags that each team brought to this deal.

invariants:
  tricks_add_up:
    requires: taken[even] + taken[odd] == hand_size
    doc: The two teams win {hand_size} tricks between them.

match:
  variables:
    bags: {type: number, per: team, next: all_bags(choice) % bag_limit}
  until: who(deficit != 0 and not lose_at < total < target)
  doc: When a team reaches {target} or falls to {lose_at}, the higher total wins. If they are level, play on.
