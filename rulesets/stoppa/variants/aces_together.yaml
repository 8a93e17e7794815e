format: 1
extends: stoppa
doc: A player who opens with an ace may lay all his other aces with it.

phases:
  stoppata:
    after_card:
      add:
        aces_together:
          kind: declare
          declarations:
            aces:
              when: opening and card in A and hand & A
              steps:
                - {move: A, from: hand, to: pile}
              doc: A player who opens with an ace may lay all his other aces with it. A two is then due.
