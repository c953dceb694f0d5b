use: [tokens]

draw:
  - {part: protein, at: [width / 2, height / 2], with: {protein: card}}
