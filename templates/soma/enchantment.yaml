use: [soma/parts, common/credit]

let:
  timings:
    instant: "[[flip]] FLIP ONCE, WHILE PLANNING"
    standing: "[[infinity]] ALL GAME"
    setup: "[[hourglass]] AT SETUP"

draw:
  - let: {dark: card.side == 'pestilence', hue: pestilence_hue if dark else apothecary_hue, on_frame: white}
    group:
      - part: frame
      - part: badged-heading
        with:
          symbol: "{{ card.side }}"
          symbol_colour: hue
          subtitle: "{{ 'Pestilence enchantment' if dark else 'Apothecary enchantment' }}"
      - box: [5.1, 14, 53.3, 67.4]
        flow:
          - height: 20
            grow: true
            after: 2
            figure:
              - art: emblem
                box: [-1.4, 0, width + 2.8, height]
                picture: card.art
                with: {seed: card.name, motif: "{{ card.emblem or '' }}", colour: "{{ '#a8386f' if dark else '#2c8f96' }}", dark: dark}
              - part: art-edge
          - if: card.wording
            after: 1
            blocks:
              - {text: "{{ timings[card.wording.timing] }}", style: label, size: 7.5, colour: hue, align: centre, after: 1}
              - {text: "{{ card.wording.text }}", size: 8.5, align: centre}
          - include: own-text
          - include: flavor
          - {if: card.author, include: credit, with: {tone: quiet}}
      - {part: footer, with: {words: "**ENCHANTMENT**"}}
