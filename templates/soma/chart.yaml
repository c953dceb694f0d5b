use: [soma/parts, common/sheets]

let:
  margins: [23, 10, 15]
  accent: pestilence_hue
  smallest_number: 7
  row_height: 4.05
  class_names: {provoker: "Provokers", opportunist: "Opportunists", mutant: "Mutants"}

icons:
  cure:
    - {circle: [5, 5, 3.1], fill: ink}
  # Not an R, which a microbiologist would read as resistant.
  reward:
    - {circle: [5, 5, 4.7], fill: "#f6d565"}
    - {path: M5 1.9V8.1M1.9 5H8.1, stroke: ink, line_width: 1.8}
  duo:
    - {rect: [0.3, 0.3, 9.4, 9.4], radius: 1.4, stroke: ink, line_width: 0.7}
  dated:
    - {circle: [5, 5, 2.8], fill: white, stroke: ink, line_width: 0.8}

sections:
  # As many healers to a page as keep their columns wide enough to read.
  - for: first in range(0, deck.healers | length, ceil((deck.healers | length) / ceil((deck.healers | length) / 48))) if deck.healers else []
    let:
      healers: deck.healers[first:first + ceil((deck.healers | length) / ceil((deck.healers | length) / 48))]
      label_width: min(deck.attackers | map('name') | widest(7.5, 'narrow', true), 42) + 3
      head_height: min(healers | map('name') | widest(7.5, 'narrow'), 44) + 8
    title: Interaction chart
    landscape: true
    flow:
      - let: {cell: "{{ (width - label_width) / (healers | length) }}"}
        header:
          - text: >-
              [[cure]] cure   [[reward]] cure with a reward   [[duo]] half of a DUO   [[dated]] dated: in the rulebook, but not
              recommended today.   **?** no source known.   An ESCAPE ARTIST‡ needs a reward or two colors. An empty cell does not mean resistance.
            style: small
            font: narrow
            size: 7.8
            colour: ink
            after: 1
          - height: head_height
            figure:
              - for: healer in healers
                at: [label_width + index * cell, 0]
                group:
                  - {rect: [0, 0, cell, height], fill: "{{ mix(hues[healer.colour], white, 0.86) }}", stroke: white}
                  - {part: sigil, at: [cell / 2 - 2.2, height - 5.1], with: {sigil: healer, side: 4.4}}
                  - at: [0, height - 6]
                    rotate: -90
                    group: [{text: "{{ healer.name }}", box: [0, -0.3, height - 6.5, cell + 0.6], font: narrow, size: 7.5, min_size: 7, leading: 1}]
        blocks:
          - for: group in deck.classes
            header:
              - height: 4.2
                figure:
                  - {rect: [0, 0, width, height], fill: "{{ class_hues[group.name] }}"}
                  - {text: "{{ class_names[group.name] | upper }}", box: [1.2, 0, 60, height], bold: true, size: 7.5, min_size: 7, tracking: 0.08, colour: white}
            blocks:
              - for: attacker in group.attackers
                let: {shaded: index % 2, lines: "{{ ((attacker.name ~ '‡') | width(7, 'narrow', true)) / (label_width - 1.4) }}"}
                height: row_height if lines <= 1 else 3.2 * ceil(lines * 1.7)
                figure:
                  - for: family in deck.families
                    let: {start: "{{ max(family.first - first, 0) }}", end: "{{ min(family.first + (family.healers | length) - first, healers | length) }}"}
                    group:
                      - if: end > start
                        rect: [label_width + start * cell, 0, "{{ (end - start) * cell }}", height]
                        fill: "{{ mix(hues[family.colour], white, 0.84 if shaded else 0.94) }}"
                  - {if: shaded, rect: [0, 0, label_width, height], fill: stripe}
                  - {for: "column in range((healers | length) + 1)", line: [label_width + column * cell, 0, label_width + column * cell, height], stroke: "#c9c4bc", line_width: 0.1}
                  - text: "{{ attacker.name }}{{ '‡' if attacker.powers | selectattr('name', 'escape artist') else '' }}"
                    box: [1.2, 0, label_width - 1.2, height]
                    font: narrow
                    bold: true
                    size: 7.5
                    min_size: 7
                  - for: mark in attacker.marks
                    let: {unsourced: "{{ mark.name in deck.unsourced[attacker.name] }}"}
                    if: first <= mark.column < first + (healers | length)
                    at: [label_width + (mark.column - first + 0.5) * cell - (2.4 if unsourced else 1.8), height / 2 - 1.8]
                    group:
                      - {if: mark.duo, icon: duo, at: [0, 0], size: 3.6}
                      - {if: mark.cure or mark.reward, icon: "{{ 'dated' if mark.dated else 'reward' if mark.reward else 'cure' }}", at: [0.2, 0.2], size: 3.2}
                      - {if: unsourced, text: "?", box: [3.5, 0, 1.6, 3.6], font: narrow, bold: true, size: 7, min_size: 7, leading: 1}
