use: [parts]

draw:
  - {part: back, with: {hue: teal, symbol: "lab", heading: "LAB"}}
