use: [tokens]

draw:
  - {part: power, at: [width / 2, height / 2], with: {power: card}}
