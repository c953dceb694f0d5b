use: [tokens]

draw:
  - {part: molecule, at: [width / 2, height / 2], with: {molecule: card}}
