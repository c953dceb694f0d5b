use: [tokens]

draw:
  - {part: funding, at: [width / 2, height / 2], with: {extra: false}}
