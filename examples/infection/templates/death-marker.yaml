use: [parts]

draw:
  - {circle: [width / 2, height / 2, width / 2], fill: ink}
  - {circle: [width / 2, height / 2, 6.5], stroke: white, line_width: 0.35}
  - {icon: skull, at: [width / 2 - 4.2, height / 2 - 4.2], size: 8.4, colour: white}
