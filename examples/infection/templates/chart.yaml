use: [sheets]

sections:
  - for: chart in deck.charts
    title: "{{ chart.title }}"
    one_page: true
    flow:
      - {text: "{{ chart.text }}", size: 10.5, after: 3}
      - let: {cell: "{{ (width - 76) / (chart.columns | length) }}"}
        blocks:
          - height: 21
            figure:
              - {text: MOLECULE, box: [2, 15, 36, 4], style: label}
              - {for: protein in chart.columns, part: protein, at: ["{{ 40 + (index + 0.5) * cell }}", 9.6], scale: 0.95}
              - {text: BOARD SIDE, box: [width - 32, 15, 32, 4], style: label}
              - {line: [0, 20.7, width, 20.7], stroke: accent, line_width: 0.4}
          - for: row in chart.rows
            let: {molecule: row.card.molecule}
            height: 13.6
            figure:
              - {if: index % 2, rect: [0, 0, width, height], fill: stripe}
              - {part: molecule, at: [8, height / 2], scale: 0.79}
              - {text: "**{{ molecule.proteins }} proteins**\n{{ molecule.count }} in the box", box: [17, 0, 23, height], size: 8.5}
              - for: protein in chart.columns
                let: {needed: "{{ row.card.recipe | map('name') | count(protein.name) }}"}
                at: ["{{ 40 + (index + 0.5) * cell }}", height / 2]
                group:
                  - {line: [-cell / 2, -height / 2, -cell / 2, height / 2], stroke: steel, line_width: 0.15}
                  - for: copy in range(needed)
                    at: ["{{ (copy - (needed - 1) / 2) * min(9.8, 20 / needed) }}", 0]
                    group:
                      - {rect: [-4.4, -4.4, 8.8, 8.8], radius: 1, fill: white, stroke: protein.colour, line_width: 0.4}
                      - {icon: "{{ protein.icon }}", at: [-3.2, -3.2], size: 6.4, colour: protein.colour}
              - {line: [width - 36, 0, width - 36, height], stroke: steel, line_width: 0.15}
              - {text: "{{ row.card.sides | map('name') | series }}", box: [width - 32, 0, 32, height], size: 9}
