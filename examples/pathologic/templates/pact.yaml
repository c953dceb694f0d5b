use: [look]

draw:
  - {hexagon: [0, 0, width, height], fill: card.doctor.colour}
  - {icon: "{{ card.doctor.symbol }}", at: [width / 2 - 3.5, 2], size: 7, colour: white}
  - {text: PACT, box: [3, 10, width - 6, 3.2], style: label, colour: white}
