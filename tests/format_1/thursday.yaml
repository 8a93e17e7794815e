format: 1
extends: tarot
name: Thursday table
players: 5
variants: [misere]
options: {base: 10}
tables:
  factor: {garde: 3}
phases:
  remove: [petit_sec]
  scoring:
    lines:
      contract_value:
        is: previous + (5 if facts.bouts == 0 and margin >= 0 else 0)
        doc: As usual, and 5 more for making it with no bout.
