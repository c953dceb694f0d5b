# pnp's side of the speed job. benchmarks/run.py writes cards.csv beside a copy of this project.
format: 1
game: speed-job
title: The speed job

kinds:
  card:
    size: poker
    template: card
    back: none
    fields:
      cost: {type: number, required: true, minimum: 0, maximum: 9}
      type_line: {type: line, required: true}
      keyword: {type: line, required: true}
      colours: {type: list, of: {type: choice, choices: [red, orange, green, blue, purple, gray, pink, black]}}
      strengths: {type: list, of: {type: number, minimum: 1, maximum: 9}}

cards: cards.csv
