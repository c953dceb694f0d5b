use: [parts]

draw:
  - {part: back, with: {hue: red, symbol: "report", heading: "STATUS REPORT"}}
