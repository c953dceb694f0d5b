use: [look]

draw:
  - {part: back, with: {symbol: "bell", hue: ochre, words: "Mission"}}
