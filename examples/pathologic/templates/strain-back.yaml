use: [look]

draw:
  - {part: back, with: {symbol: "fly", hue: ink, words: "Strain"}}
