# Plain reminder cards. Their band is solid, so that they stand out from the deck.
use: [common/icons, plain/look]

let:
  reminder_size: "poker"

styles:
  cell: {font: narrow, size: 8, leading: 1.1}
  head: {font: narrow, size: 7.5, bold: true, colour: accent}

pieces:
  - for: entry in deck.reminders
    let: {letters: (entry.text ~ entry.steps | join ~ entry.points | join) | length}
    name: "{{ entry.title }}"
    size: reminder_size
    count: entry.count
    front:
      - {part: frame, with: {band: 0}}
      - {clip: [3, 3, width - 6, height - 6, 2.4], group: [{rect: [3, 3, width - 6, 9.5], fill: accent}]}
      - {text: "{{ entry.title }}", box: [5, 3.6, width - 10, 8.3], font: title, size: 14, colour: paper, align: centre, leading: 1}
      - {box: [5.8, 15.5, width - 11.6, height - 21], flow: [{include: entry, with: {size: 11 if letters < 220 else 9.5}}]}
