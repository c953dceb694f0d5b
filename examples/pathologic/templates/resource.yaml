use: [look]

draw:
  - {rect: [0, 0, width, height], fill: card.colour}
  - {icon: "{{ card.symbol }}", at: [3.6, 1.9], size: 8.8, colour: ink}
  - {text: "{{ card.name | upper }}", box: [1, 11.2, width - 2, 3.2], style: label}
