format: 1
extends: ../sampler.yaml
doc: Whoever cannot follow must trump, and all stakes are doubled.
phases:
  play:
    duties:
      add:
        trump: usual
  scoring:
    lines:
      unit: 2 * previous
