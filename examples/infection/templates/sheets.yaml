# The page that the reference sheet and the chart share.
use: [common/sheets, tokens]

let:
  accent: "#0b7f8c"
  stripe: "#eef4f7"

styles:
  default: {size: 9.5, colour: ink, leading: 1.25}
  heading: {font: display, size: 12.5, colour: accent, leading: 1.1}
  cell: {size: 9, leading: 1.2}

page:
  - {text: "{{ title }}", box: [13, 8, width - 110, 10], font: display, size: 21, colour: ink, leading: 1}
  - {text: "{{ game.title }}", box: [width - 100, 12, 87, 5], font: display, size: 9.5, colour: quiet, align: right}
  - {line: [13, 19.3, width - 13, 19.3], stroke: accent, line_width: 0.6}
  - {text: "{{ game.notice }}", box: [13, height - 12.5, width - 60, 4], style: small}
  - {text: "{{ page }} / {{ pages }}", box: [width - 40, height - 12.5, 27, 4], style: small, align: right}
