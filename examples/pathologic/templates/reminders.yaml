use: [look]

pieces:
  - for: reminder in deck.reminders
    name: "{{ reminder.title }}"
    size: "tarot"
    count: reminder.count
    front:
      - part: frame
      - {rect: [2.6, 2.6, width - 5.2, 10], fill: ink}
      - {text: "{{ reminder.title }}", box: [5, 2.8, width - 10, 9.6], style: name, size: 18, colour: paper}
      - box: [5.4, 14.8, width - 10.8, height - 19.6]
        flow:
          - {if: reminder.text, text: "{{ reminder.text }}", size: 9, after: 2}
          - {for: step in reminder.steps, text: "{{ step }}", bullet: "**{{ index + 1 }}**", bullet_colour: rust, indent: 4, size: 9, after: 1.8}
          - {if: reminder.points, height: 2.2, figure: [{line: [0, 0.3, width, 0.3], stroke: rust, line_width: 0.3}]}
          - {for: point in reminder.points, text: "{{ point }}", bullet: "[[dot]]", bullet_colour: rust, indent: 4, size: 9, after: 1.5}
    back:
      - {part: back, with: {symbol: "lasting", hue: sepia, words: "{{ reminder.title }}"}}
