let:
  ink: "#22303c"
  colours: {red: "#c0392b", orange: "#d9730d", green: "#2e7d32", blue: "#1f5fa8",
            purple: "#6c3f99", gray: "#6b7280", pink: "#c2477f", black: "#1b1b1b"}

draw:
  - {rect: [2, 2, 59.5, 84.9], radius: 3, fill: "#fbf7ee", stroke: ink, line_width: 0.5}
  - {rect: [4, 4, 55.5, 10], radius: 1.5, fill: ink}
  - {circle: [54.5, 9, 3.5], fill: "#f2c14e"}
  - {text: "{{ card.name }}", box: [6, 4, 44.5, 10], size: 10, bold: true, colour: "#ffffff"}
  - {text: "{{ card.cost }}", box: [51, 5.5, 7, 7], size: 10, bold: true, colour: ink, align: centre}
  - {text: "{{ card.type_line }}", box: [5, 16, 53.5, 5], size: 8, colour: "#5b6670"}
  - {text: "**{{ card.keyword }}** {{ card.text }}", box: [5, 23, 53.5, 48], valign: top, size: 9, leading: 1.3333,
     colour: ink}
  - for: colour in card.colours
    at: [5 + 11 * index, 73]
    group:
      - {rect: [0, 0, 9.5, 11], radius: 1, fill: "{{ colours[colour] }}"}
      - {text: "{{ card.strengths[index] }}", box: [0, 0, 9.5, 11], size: 12, bold: true, colour: "#ffffff",
         align: centre}
