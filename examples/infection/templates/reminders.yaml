use: [tokens, drawings/props]

pieces:
  - for: note in deck.reminders
    name: "{{ note.title }}"
    count: note.count
    size: "poker"
    front:
      - {part: frame, with: {hue: teal, heading: note.title, panel: 0, footer: "Reminder"}}
      - box: [5.4, 13.6, 52.7, 67.4]
        flow:
          - {if: note.text, text: "{{ note.text }}", size: 9.5, after: 2}
          - {for: step in note.steps, text: "{{ step }}", bullet: "**{{ index + 1 }}**", bullet_colour: teal, indent: 4, size: 9, after: 1.6}
          - {for: point in note.points, text: "{{ point }}", bullet: "[[dot]]", bullet_colour: teal, indent: 4, size: 9, after: 1.3}
          - if: note.rows
            before: 1.5
            rows: row in note.rows
            table: [{for: heading in note.headings, let: {column: index}, head: "{{ heading }}", text: "{{ row[column] }}"}]
            head_style: label
            stripe: mist
            rule: teal
          # A row of flasks stands in whatever room is left.
          - height: 0
            grow: true
            figure:
              - if: height > 16
                at: [width / 2, height]
                stroke: ink
                line_width: 1.1
                group:
                  - {part: flask, at: [-13, -1], scale: 0.45, with: {tint: coral}}
                  - {part: flask, at: [0, -1], scale: 0.6, with: {tint: aqua}}
                  - {part: flask, at: [13, -1], scale: 0.45, with: {tint: amber}}
                  - {line: [-22, -1, 22, -1], line_width: 0.5}

  # Event tokens carry only a picture, so these two cards say what each does.
  - for: effect in ['good', 'bad']
    name: "{{ effect | capitalize }} events"
    size: "poker"
    front:
      - {part: frame, with: {hue: "{{ blue if effect == 'good' else red }}", heading: "{{ effect | capitalize }} events", panel: 0, footer: "Reminder"}}
      - for: event in deck.event | selectattr('effect', effect)
        at: [4.4, 11.9 + index * 11.7]
        group:
          - {part: event, at: [4.4, 5.85], scale: 0.54}
          - box: [10, 0, 45, 11.7]
            valign: middle
            flow:
              - {text: "**{{ event.name }}**{{ '  (keep it)' if event.keep else '' }}", font: narrow, size: 7.5, min_size: 7, leading: 1.08}
              - {text: "{{ event.text }}", font: narrow, size: 7.5, min_size: 7, leading: 1.08}
