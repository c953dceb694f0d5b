use: [look]

draw:
  - {circle: [8, 8, 8], fill: card.doctor.colour}
  - {icon: "{{ card.doctor.symbol }}", at: [4.5, 2], size: 7, colour: white}
  - {text: VICTORY, box: [2, 9.5, 12, 3], style: label, size: 6.5, tracking: 0.02, colour: white}
