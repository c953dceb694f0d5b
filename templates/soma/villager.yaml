use: [soma/parts, common/credit]

draw:
  - {part: villager, with: {wounded: false}}

parts:
  villager:
    - let: {hue: wounded_hue if wounded else villager_hue, on_frame: white, state: "{{ 'wounded' if wounded else 'healthy' }}"}
      group:
        - part: frame
        - part: badged-heading
          with:
            symbol: "{{ 'broken-heart' if wounded else 'heart' }}"
            symbol_colour: "{{ '#b3202b' if wounded else '#2c7a3c' }}"
            subtitle: "{{ 'Wounded villager' if wounded else 'Healthy villager' }}"
        - box: [5.1, 14, 53.3, 67.8]
          flow:
            - height: 24
              grow: true
              after: 2
              figure:
                - art: villager
                  box: [-1.4, 0, width + 2.8, height]
                  picture: card.art
                  with: {seed: card.name, sex: "{{ card.sex or 'male' }}", trade: "{{ card.trade or '' }}", state: state, pose: "usual"}
                - part: art-edge
                - {if: card.sex, part: tag, at: [-0.4, height - 5.4], with: {words: card.sex | upper, symbol: card.sex, flush_right: false}}
            - if: wounded and card.wording
              after: 1.2
              blocks:
                - text: "[[{{ 'flip' if card.wording.timing == 'instant' else 'infinity' }}]] {{ 'JUST FLIPPED' if card.wording.timing == 'instant' else 'ONGOING' }}"
                  style: label
                  size: 8
                  colour: hue
                  align: centre
                  after: 1
                - {text: "{{ 'Apothecary: ' if card.wording.timing == 'instant' else '' }}{{ card.wording.text }}", size: 9, align: centre}
            - {if: wounded, blocks: [{include: own-text}]}
            - {if: not wounded, blocks: [{include: flavor}]}
            - {if: card.author and not wounded, include: credit, with: {tone: quiet}}
            - {figure: [], height: 0}
        - {part: footer, with: {words: "**VILLAGER**  {{ 'Dies at the next blow' if wounded else 'Flip when wounded' }}"}}
