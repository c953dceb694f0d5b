use: [look]

draw:
  - {part: back, with: {symbol: card.doctor.symbol, hue: card.doctor.colour, words: "Recipe"}}
