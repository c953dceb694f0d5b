use: [look]

draw:
  - {circle: [17, 17, 17], fill: rust}
  - {for: turn in range(18), group: [{path: M11.6 -2.2L16 0 11.6 2.2z, fill: ink}], at: [17, 17], rotate: turn * 20}
  - {circle: [17, 17, 12], fill: ink}
  - {icon: skull, at: [11, 7.4], size: 12, colour: paper}
  - {text: "{{ card.name }}", box: [8, 19.8, 18, 6], style: name, size: 14, colour: paper}
