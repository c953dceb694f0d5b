# The Plague's secret record, with a map to plan on.
use: [town]

let:
  columns:
    - {left: 0, wide: 18, head: "Round"}
    - {left: 18, wide: 32, head: "After Movement"}
    - {left: 50, wide: 32, head: "After an extra step"}
    - {left: 82, wide: 88, head: "Victims: the dead, and Doctors sent into quarantine"}

draw:
  - {rect: [2.6, 2.6, width - 5.2, height - 5.2], stroke: ink, line_width: 0.55}
  - {for: "left in [8, width - 17]", icon: skull, at: [left, 6.5], size: 9, colour: rust}
  - {text: "{{ card.name }}", box: [19, 5, width - 38, 12], style: name, size: 25}
  - at: [5, 19]
    scale: 170 / 740
    group:
      - {rect: [3, 3, 734, 280], fill: steppe_ground}
      - {part: town, with: {weight: 1.5}}
      - {rect: [3, 3, 734, 396], stroke: ink, line_width: 1.6}
  - for: quarter in deck.quarter
    at: ["{{ 5 + quarter.at[0] * 170 / 740 }}", "{{ 19 + quarter.at[1] * 170 / 740 }}"]
    group:
      - {text: "{{ quarter.number }}", box: [-6, -7, 12, 8], size: 17, bold: true, align: centre, leading: 1}
      - {text: "{{ quarter.name }}", box: [-11, 1, 22, 4.5], style: name, size: 9.5}
      - {if: quarter.steppe, text: S, box: [-3, 5, 6, 3.6], size: 8, bold: true, align: centre, leading: 1, colour: rust}
  - {text: "**S**\nSteppe", box: [7, 24, 17, 12], size: 10, align: centre, colour: rust}
  - {for: "spot in [[5.8, 79], [162, 74.5]]", text: Water, box: ["{{ spot[0] }}", "{{ spot[1] }}", 11, 5], size: 8, italic: true, align: centre, colour: "#3f6570"}

  - {text: "Write a quarter's number, or S for the Steppe, which borders each quarter marked S.\nRound 1 is your start: an empty quarter, or the Steppe. Show no one until the game ends.", box: [5, 111, 170, 6.8], size: 8, leading: 1.1, italic: true, align: centre, colour: sepia}
  - at: [5, 118]
    let: {pitch: 118 / numbers.chronicle_rounds}
    group:
      - for: row in range(numbers.chronicle_rounds)
        at: [0, 7 + row * pitch]
        group:
          - {rect: [0, 0, 170, pitch], fill: paper if row % 2 else white, stroke: sepia, line_width: 0.15}
          - {text: "{{ row + 1 }}", box: [0, 0, 18, pitch], size: 9, bold: true, align: centre}
      - for: column in columns
        group:
          - {rect: [column.left, 0, column.wide, 7], fill: bone}
          - {rect: [column.left, 0, column.wide, 125], stroke: ink, line_width: 0.3}
          - {text: "{{ column.head }}", box: [column.left + 1, 0, column.wide - 2, 7], bold: true, align: centre}
