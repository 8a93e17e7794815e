format: 1
extends: tressette
doc: Whoever leads may say busso, striscio or volo to his partner.
needs: players == 4

choices:
  add:
    call: [busso, striscio, volo]

phases:
  play:
    after_card:
      add:
        signals:
          kind: declare
          when: count(trick) == 1
          who: seat
          declarations:
            signal:
              verb: say
              from: call
              when: choice != (volo if hand & led_suit else striscio)
              doc: Busso asks for partner's best card, striscio says that you have more of the suit, and volo that you have none.
