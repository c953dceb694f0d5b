# A Character's token. Glued back to back, its white and black sides do the work of the two stands.
use: [look, woodcuts/portraits]

parts:
  bars:
    - {for: "bar in [-8.4, -6.4, -4.4, 4.4, 6.4, 8.4]", rect: [width / 2 + bar - 0.4, 0, 0.8, 15], fill: ink}
  confidant:
    - {rect: [0, 0, width, height], fill: ink if shut else white}
    - clip: [1.2, 1.2, width - 2.4, 13.6 if shut else 14.6, 1]
      group:
        - {rect: [0, 0, width, height], fill: "{{ mix(card.doctor.colour, white, 0.25) if shut else white }}"}
        - {if: shut, part: bars}
        - {part: "{{ card.woodcut }}", at: [2.5, 1], scale: 0.034, with: {accent: card.doctor.colour}}
    - {if: not shut, rect: [1.2, 1.2, width - 2.4, 14.6], radius: 1, stroke: card.doctor.colour, line_width: 0.4}
    - {part: doctor-seal, at: [3.5, 12.2 if shut else 13.2], with: {doctor: card.doctor, radius: 2.7}}
    - {part: resource-seal, at: [width - 3.5, 12.2 if shut else 13.2], with: {resource: card.resource, radius: 2.7}}
    - {text: "{{ card.name }}", box: [1, 14.7 if shut else 16.4, width - 2, 4.2], style: name, size: 10 if shut else 11, colour: white if shut else ink}
    - {if: shut, text: QUARANTINE, box: [1, 18.5, width - 2, 2.6], style: label, size: 6, tracking: 0.04, colour: white}
  doctor:
    - {circle: [12, 12, 12], fill: ink if shut else white}
    - {circle: [12, 12, 10.8], fill: "{{ mix(card.colour, white, 0.25) if shut else white }}", stroke: ink if shut else card.colour, line_width: 0.7}
    - clip: [1.5, 1.5, 21, 21, 10.5]
      group:
        - {if: shut, part: bars}
        - {part: "{{ card.woodcut }}", at: [3.5, 0.4], scale: 0.034, with: {accent: card.colour}}
        - {rect: [0, 14.4, 24, 10], fill: ink if shut else white}
    - {part: doctor-seal, at: [4.6, 11], with: {doctor: card, radius: 2.7}}
    - {text: "{{ card.name }}", box: [3.4, 14.5, 17.2, 3.8], style: name, size: 9.5, colour: white if shut else ink}
    - {if: shut, text: QUARANTINE, box: [5, 18, 14, 2.6], style: label, font: narrow, size: 6, tracking: 0, colour: white}
