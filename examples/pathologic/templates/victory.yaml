use: [look]

draw:
  - {circle: [9, 9, 9], fill: card.doctor.colour}
  - {circle: [9, 9, 7.8], stroke: white, line_width: 0.25}
  - {icon: "{{ card.doctor.symbol }}", at: [5.2, 2.9], size: 7.6, colour: white}
  - {text: VICTORY, box: [3, 11, 12, 3], style: label, size: 6.5, tracking: 0.02, colour: white}
