format: 1
doc: Low is scored by whoever takes it in a trick.
sources:
  - Pitch (Smudge), http://www.bicyclecards.com/card-games/rule/pitch-smudge

tables:
  earned_by:
    low: who(lowest(gone & trump) in won)
phases:
  scoring:
    lines:
      points:
        doc: One each for being dealt the highest trump in play, for taking the lowest and the jack, and for game.
