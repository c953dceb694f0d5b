# The report of `pnp simulate`. It sees `report`, from pnp/games/soma/simulation/pdf.py.
use: [soma/parts, common/sheets]

let:
  accent: apothecary_hue
  grid: "#d9d4cb"
  # Pestilence is the darker, so that the two sides differ in grey.
  apothecary_bar: "#74b4ba"
  wound_bar: "#d3a0b8"
  names: 44

styles:
  tick: {size: 7, colour: quiet, align: centre}
  row-name: {size: 8.5, min_size: 5}
  note: {size: 8, colour: quiet}
  record-head: {size: 7.5, bold: true, colour: accent, align: right}
  record-cell: {size: 7.5, leading: 1.05}

sections:
  - title: Simulation
    flow:
      - {text: "{{ report.conditions }}", style: intro, after: 2}
      - {text: "{{ report.result }}", font: title, size: 17, colour: accent, after: 1.5}
      - {for: line in report.comparison, text: "{{ line }}", size: 10, after: 0.8}
      - {text: "**{{ report.caveat }}**", size: 9, before: 0.8, after: 1}
      - {for: line in report.unplayed, text: "{{ line }}", style: note}
      - let: {span: width - names - 6, foot: 5 + 8 * (report.rates | length)}
        height: foot + 5
        before: 3
        figure:
          - {rect: [names + 0.4 * span, 0, 0.2 * span, foot], fill: stripe}
          - {text: "an even game", box: [names + 0.4 * span, 0.3, 0.2 * span, 3.6], style: tick}
          - for: step in range(11)
            let: {x: names + step * span / 10}
            group:
              - {line: [x, 4, x, foot], stroke: grid, line_width: 0.15}
              - {text: "{{ step * 10 }}%", box: [x - 6, foot + 0.6, 12, 3.6], style: tick}
          - for: row in report.rates
            at: [0, 9 + 8 * index]
            group:
              - {text: "{{ row.name }}", box: [0, -4, names - 16, 8], style: row-name, valign: middle, break_words: true}
              - {text: "**{{ row.label }}**", box: [names - 16, -2.5, 13, 5], size: 9.5, align: right, valign: middle}
              - {part: estimate, with: {low: names + row.low * span, high: names + row.high * span, at_x: names + row.rate * span, hue: quiet if index else accent, solid: true}}

      - {if: report.edits, include: heading, with: {words: "Which edit does it"}}
      - {if: report.edits, text: "{{ report.edit_note }} A solid dot is more than noise.", style: note, after: 1.5, keep: true}
      - if: report.edits
        let: {left: 62, span: width - 62 - 46}
        header: [{include: edit-axis}]
        blocks:
          - for: row in report.edits
            height: 6
            let: {centre: left + span / 2, unit: 50 * span / report.edit_reach}
            figure:
              - {if: index % 2, rect: [0, 0, width, 6], fill: stripe}
              - {for: step in range(5), line: [left + step * span / 4, 0, left + step * span / 4, 6], stroke: quiet if step == 2 else grid, line_width: 0.15}
              - {text: "{{ row.name }}", box: [1, 0, 43, 6], style: row-name, bold: row.beyond_noise, valign: middle, break_words: true}
              - {text: "{{ row.edit }}", box: [45, 0, 14, 6], size: 7.5, colour: quiet, valign: middle}
              - if: row.games
                part: estimate
                at: [0, 3]
                with:
                  low: centre + row.interval[0] * unit
                  high: centre + row.interval[1] * unit
                  at_x: centre + row.change * unit
                  hue: pestilence_hue if row.favours == 'pestilence' else accent if row.favours else quiet
                  solid: row.beyond_noise
              - {text: "{{ row.points }}", box: [width - 44, 0, 10, 6], size: 8, bold: row.beyond_noise, align: right, valign: middle}
              - {text: "{{ row.verdict }}", box: [width - 31, 0, 31, 6], size: 7.5, valign: middle}

      - {include: heading, with: {words: "When games end"}}
      - {text: "{{ report.length }}", style: note, after: 1, keep: true}
      - let: {pitch: (width - names - 6) / (report.endings | length), unit: 27 / report.tallest}
        height: 37
        figure:
          - {part: key, at: [0, 20], with: {hue: apothecary_bar, words: "The Apothecary wins"}}
          - {part: key, at: [0, 25], with: {hue: pestilence_hue, words: "Pestilence wins"}}
          - for: row in report.endings
            at: [names + index * pitch, 32]
            let: {lost: row.pestilence * unit, won: row.apothecary * unit}
            group:
              - {if: lost, rect: [0.15 * pitch, -lost, 0.7 * pitch, lost], fill: pestilence_hue}
              - {if: won, rect: [0.15 * pitch, -lost - won, 0.7 * pitch, won], fill: apothecary_bar}
              - {text: "{{ floor(100 * (row.pestilence + row.apothecary) + 0.5) }}%", box: [0, -lost - won - 4, pitch, 3.6], style: tick, colour: ink}
              - {line: [0, 0, pitch, 0], stroke: quiet, line_width: 0.2}
              - {text: "turn {{ row.turn }}", box: [0, 0.8, pitch, 3.6], style: tick}

      - {if: report.resistance, include: heading, with: {words: "When resistance unlocks"}}
      - if: report.resistance
        let: {pitch: (width - names - 18) / numbers.turns}
        blocks:
          - {text: "The share of all games in which the card has unlocked by the end of each turn.", style: note, after: 1, keep: true}
          - height: 4.2
            keep: true
            figure:
              - {for: step in range(numbers.turns), text: "turn {{ step + 1 }}", box: [names + step * pitch, 0, pitch, 3.6], style: tick}
              - {text: "mean turn", box: [width - 17, 0, 17, 3.6], style: tick}
          - for: row in report.resistance
            height: 5
            figure:
              - {text: "{{ row.name }}", box: [0, 0, names - 1, 4.6], style: row-name, valign: middle}
              - {text: "{{ row.mean }}", box: [width - 17, 0, 17, 4.6], size: 8, align: centre, valign: middle}
              - for: share in row.by_turn
                at: [names + index * pitch, 0]
                group:
                  - {rect: [0, 0, pitch - 0.4, 4.6], fill: "{{ mix(stripe, pestilence_hue, share) }}"}
                  - {text: "{{ floor(100 * share + 0.5) }}%", box: [0, 0, pitch - 0.4, 4.6], style: tick, valign: middle, colour: white if share > 0.55 else ink}

      - {if: report.attackers, include: heading, with: {words: "Which attackers get through"}}
      - {if: report.attackers, text: "The share of an attacker’s fights in which it harms the villager.", style: note, after: 1, keep: true}
      - if: report.attackers
        let: {half: width / 2 + 3, span: width / 2 - 46}
        height: 5 + 4.2 * (report.attackers[0].rows | length)
        figure:
          - {part: key, at: [width - 34, -5], with: {hue: wound_bar, words: "wounds"}}
          - {part: key, at: [width - 14, -5], with: {hue: pestilence_hue, words: "kills"}}
          - for: column in report.attackers
            at: [index * half, 0]
            group:
              - {text: "{{ column.title }}", box: [0, 0, 34, 4], style: head}
              - for: row in column.rows
                at: [0, 4.6 + 4.2 * index]
                let: {harm: row.wounds + row.kills}
                group:
                  - {text: "{{ row.name }}", box: [0, 0, 33, 4], style: row-name, size: 8, valign: middle, break_words: true}
                  - {rect: [34, 0.6, span, 2.8], fill: stripe}
                  - {if: harm, rect: [34, 0.6, harm * span, 2.8], fill: wound_bar}
                  - {if: row.kills, rect: [34, 0.6, row.kills * span, 2.8], fill: pestilence_hue}
                  - {text: "{{ floor(100 * harm + 0.5) }}%", box: [34 + span, 0, 9, 4], size: 7.5, align: right, valign: middle}

      - {text: "Each card’s record", style: heading, size: 17, before: 7, after: 1, keep: true, bookmark: "Each card’s record"}
      - {text: "{{ report.record_note }}", style: note, keep: true}
      - for: listing in report.records
        blocks:
          - {include: heading, with: {words: listing.title}}
          - rows: row in listing.rows
            table:
              - {head: "", text: "{{ row[0] }}", share: 3.1}
              - {for: head in listing.heads, let: {column: index + 1}, head: "{{ head }}", text: "{{ row[column] }}", share: 1, align: right}
            style: record-cell
            head_style: record-head
            stripe: stripe
            rule: accent

snippets:
  edit-axis:
    - height: 8.5
      keep: true
      figure:
        - {text: "← favours Pestilence", box: [left, 0, span / 2, 4], style: tick, align: left}
        - {text: "favours the Apothecary →", box: [left + span / 2, 0, span / 2, 4], style: tick, align: right}
        - {for: step in range(5), text: "{{ '+' if step > 2 else '' }}{{ (step - 2) * report.edit_reach / 2 }}", box: [left + step * span / 4 - 5, 4.4, 10, 3.6], style: tick}
        - {text: "points", box: [width - 44, 4.4, 10, 3.6], style: tick, align: right}

parts:
  estimate:
    - {path: "M{{ low }} -1.2v2.4m0 -1.2H{{ high }}m0 -1.2v2.4", stroke: hue, line_width: 0.4}
    - {circle: [at_x, 0, 1.1], fill: hue if solid else white, stroke: hue, line_width: 0.35}
  key:
    - {rect: [0, 0.4, 3, 3], fill: hue}
    - {text: "{{ words }}", box: [4.2, 0, 34, 3.8], size: 7.5, valign: middle}
