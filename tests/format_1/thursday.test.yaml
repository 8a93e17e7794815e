format: 1
ruleset: thursday.yaml
cases:
  A garde made by 4 with no bout:
    doc: (10 + 4) * 3 + 5 is 47.
    facts: {taker: 0, partner: 2, contract: garde, bouts: 0, points: 60}
    expect: {lines: {unit: 47}, scores: [94, -47, 47, -47, -47]}
