# The page of the reference and the chart.
use: [look]

let:
  margins: [25, 13, 16]

styles:
  default: {size: 9.5, colour: ink, leading: 1.3}
  heading: {font: display, size: 15, colour: rust, leading: 1.1}
  cell: {size: 8.5, leading: 1.22}
  head: {size: 8, bold: true, colour: rust}
  small: {size: 7, colour: sepia}

page:
  - {text: "{{ title }}", box: [13, 8, width - 80, 11], font: display, size: 25, leading: 1}
  - {text: "[[skull]] {{ game.title }}", box: [width - 63, 11, 50, 7], font: display, size: 13, colour: rust, align: right}
  - {line: [13, 19.6, width - 13, 19.6], stroke: ink, line_width: 0.7}
  - {line: [13, 20.8, width - 13, 20.8], stroke: ink, line_width: 0.2}
  - {text: "{{ game.notice }}", box: [13, height - 12.5, width - 50, 4], style: small}
  - {text: "{{ page }} / {{ pages }}", box: [width - 33, height - 12.5, 20, 4], style: small, align: right}

snippets:
  heading:
    - {text: "{{ words }}", style: heading, before: 3.5, after: 1, keep: true, bookmark: "{{ words }}"}
