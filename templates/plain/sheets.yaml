# The page of the plain charts and reference sheets.
use: [common/icons, plain/look]

let:
  margins: [29, 15, 17]

styles:
  default: {size: 10, colour: ink, leading: 1.3}
  heading: {font: title, size: 14.5, colour: accent, leading: 1.1}
  cell: {size: 8.5, leading: 1.2}
  head: {size: 8, bold: true, colour: accent}
  small: {size: 7.5, colour: quiet, leading: 1.1}

page:
  - let: {side: "{{ margins[1] }}", span: "{{ width - 2 * margins[1] }}"}
    group:
      - {text: "{{ title }}", box: [side, 11, span, 11], font: title, size: 23, colour: accent, leading: 1}
      - {line: [side, 23.2, side + span, 23.2], stroke: accent, line_width: 0.5}
      - {text: "**{{ game.title }}**   {{ game.notice or '' }}", box: [side, height - 14.5, span - 20, 6], style: small}
      - {text: "{{ page }} / {{ pages }}", box: [side + span - 18, height - 14.5, 18, 6], style: small, align: right}
