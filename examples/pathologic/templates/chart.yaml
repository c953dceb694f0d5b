use: [town, sheets]

sections:
  - for: chart in deck.charts
    title: "{{ chart.title }}"
    one_page: true
    flow:
      - {text: "{{ chart.text }}", after: 3}
      - let: {columns: "{{ chart.columns | map('number') }}", pitch: (width - 38) / (columns | length + 1)}
        height: 32 + pitch * (chart.rows | length)
        figure:
          - for: column in chart.columns
            at: [38 + (column.number - 1) * pitch, 0]
            group:
              - {text: "{{ column.name }}", box: [pitch / 2 - 12, 9, 24, 6], rotate: -90, font: display, size: 11}
              - {text: "**{{ column.number }}**", box: [0, 25, pitch, 6], size: 11, align: centre}
          - {text: The Steppe, box: [width - pitch / 2 - 12, 9, 24, 6], rotate: -90, font: display, size: 11, colour: rust}
          - {text: "**S**", box: [width - pitch, 25, pitch, 6], size: 11, align: centre, colour: rust}
          - for: row in chart.rows
            at: [0, 32 + (row.card.number - 1) * pitch]
            group:
              - {rect: [0, 0, width, pitch], fill: paper if row.card.number % 2 else white}
              - {text: "**{{ row.card.number }}**", box: [0, 0, 7, pitch], size: 11, align: right}
              - {text: "{{ row.card.name }}", box: [9.5, 0, 28, pitch], font: display, size: 12}
              - for: cell in row.cells
                at: ["{{ 38 + (columns[index] - 1) * pitch }}", 0]
                group:
                  - {rect: [0, 0, pitch, pitch], stroke: sepia, line_width: 0.15}
                  - {if: "columns[index] == row.card.number", line: [0, 0, pitch, pitch], stroke: sepia, line_width: 0.15}
                  - {if: cell, part: "{{ cell }}", at: [pitch / 2, pitch / 2], scale: pitch / (19 if cell == 'street' else 26)}
              - {rect: [width - pitch, 0, pitch, pitch], stroke: sepia, line_width: 0.15}
              - {if: row.card.steppe, icon: skull, at: [width - pitch * 0.8, pitch * 0.2], size: pitch * 0.6, colour: ink}
      - before: 5
        height: 10
        figure:
          - {part: street, at: [43, 5], scale: 0.5}
          - {text: A street, box: [50, 0, 25, 10]}
          - {part: bridge, at: [83, 5], scale: 0.38}
          - {text: A bridge, box: [90, 0, 25, 10]}
          - {icon: skull, at: [119, 2.3], size: 5.4, colour: ink}
          - {text: For the Plague alone, box: [127, 0, 50, 10]}
