# What the pages of a rulebook are made of. The template that uses these sets `accent`.
use: [common/figures]

let:
  rule_size: 11
  felt: "#f5f1e6"

styles:
  place: {font: narrow, size: 8, bold: true, align: centre, leading: 1.05}

parts:
  # The card or piece `name`, as the base game has it, `span` wide.
  card:
    - {show: "{{ name }}", original: true, box: [0, 0, span, span * 1.4]}
  card-back:
    - {show: "{{ name }}", side: back, original: true, box: [0, 0, span, span * 1.4]}
  # A pile with `name` on top, showing that `side`.
  pile:
    - {for: depth in range(2), rect: [1.2 - depth * 0.6, 1.2 - depth * 0.6, span, span * 1.4], radius: 1, fill: white, stroke: quiet, line_width: 0.15}
    - {show: "{{ name }}", side: "{{ side }}", original: true, box: [0, 0, span, span * 1.4]}
  empty-place:
    - {rect: [0, 0, span, span * 1.4], radius: 1.2, stroke: quiet, line_width: 0.2, dash: 0.8}
    - {text: "{{ words }}", style: place, bold: false, colour: quiet, box: [0.8, 1, span - 1.6, span * 1.4 - 2]}
  # A number on a disc, centred where it is placed.
  marker:
    - {circle: [0, 0, 2.4], fill: accent, stroke: white, line_width: 0.3}
    - {text: "{{ number }}", box: [-2.4, -2.4, 4.8, 4.8], size: 8, bold: true, colour: white, align: centre, leading: 1}
  # The cards of `names` as a hand, `span` wide each, about the middle of the hand's top edge.
  fan:
    - for: name in names
      let: {step: index - ((names | length) - 1) / 2}
      show: "{{ name }}"
      original: true
      box: [step * span * 0.72 - span / 2, step * step * span * 0.055, span, span * 1.4]
      scale: span / 63.5
      rotate: step * 8

snippets:
  prose:
    - {for: line in lines, text: "{{ line }}", size: rule_size, after: 1.9}
  points:
    - {for: line in lines, text: "{{ line }}", bullet: "[[dot]]", bullet_colour: accent, indent: 4.5, size: rule_size, after: 1.3}
  steps:
    - {for: line in lines, text: "{{ line }}", bullet: "**{{ index + 1 }}**", bullet_colour: accent, indent: 4.5, size: rule_size, after: 1.3}
  subheading:
    - {text: "{{ words }}", font: title, size: 11.5, before: 2.6, after: 0.6, keep: true}
  # The band over one phase of the turn.
  phase:
    - height: 7
      before: 4.5
      after: 2
      keep: true
      figure:
        - {rect: [0, 0, width, 7], radius: 1.2, fill: "{{ mix(accent, white, 0.88) }}"}
        - {rect: [0, 0, 7, 7], radius: 1.2, fill: accent}
        - {text: "{{ number }}", box: [0, 0, 7, 7], size: 12, bold: true, colour: white, align: centre, leading: 1}
        - {text: "{{ words }}", box: [9.5, 0, width - 10, 7], style: heading}
  # The phases of a turn, by their `names`, as a row of arrows.
  strip:
    - height: 13
      after: 3
      figure:
        - for: name in names
          let: {span: (width - 2) / (names | length)}
          at: [index * span, 0]
          group:
            - {path: "M0 0H{{ span - 2 }}l4 6.5 -4 6.5H0l4 -6.5z", fill: "{{ mix(accent, white, 0.88) }}", stroke: accent, line_width: 0.3}
            - {text: "{{ name }}", box: [6, 0, span - 10, 13], font: title, size: 11, leading: 1, colour: accent, align: centre}
  # `lines` in a box, under the heading `words`.
  boxed:
    - let: {whole: width}
      widths: [3, width - 6]
      gap: 0
      before: 3
      after: 3
      beside:
        - {height: 0, grow: true, figure: [{rect: [0, 0, whole, height], radius: 1.5, fill: "#fdf8e8", stroke: gold, line_width: 0.4}]}
        - blocks:
            - {height: 2.4, figure: []}
            - {text: "{{ words }}", style: heading, size: 12, after: 1}
            - {for: line in lines, text: "{{ line }}", size: rule_size, after: 1.3}
            - {height: 1.2, figure: []}
  # `pairs` of a question and its answer.
  questions:
    - for: pair in pairs
      together: true
      after: 2.3
      blocks:
        - {text: "{{ pair[0] }}", bold: true, colour: accent, size: 10.4, leading: 1.22, after: 0.3}
        - {text: "{{ pair[1] }}", size: 10.4, leading: 1.26}
  # `pairs` of a term and its meaning, in alphabetical order.
  definitions:
    - {for: pair in pairs | sort(0), text: "**{{ pair[0] }}**  {{ pair[1] }}", size: 10.2, leading: 1.25, after: 1.4}
  # The card `name`, `span` wide, beside its heading `words`, its `lines` and the key to its `callouts`.
  explained:
    - widths: [span + 13]
      gap: 3
      after: 5
      beside:
        - height: span * 1.4
          figure: [{show: "{{ name }}", side: "{{ side }}", original: true, box: [6.5, 0, span, height], callouts: callouts, colour: accent}]
        - blocks:
            - {text: "{{ words }}", style: heading, after: 1}
            - {for: line in lines, text: "{{ line }}", size: 10.5, after: 1.8}
            - {include: key, with: {size: 10.5}}
  base-game-note:
    - {if: game.overlay, text: "This example has the base game’s cards and numbers. Your deck may differ.", style: intro, size: 9, after: 2}
