# The plain face of a token, and of any round or six-sided card.
use: [plain/look]

draw:
  - for: kind in game.kinds
    if: kind == card.kind
    part: token
    with: {accent: "{{ hues[index % (hues | length)] if accent == teal else accent }}"}

parts:
  token:
    - let:
        side: min(width, height)
        inset: min(side / 16, 3)
        # A round or six-sided piece holds text in a box with its corners inside the outline.
        words: card.text or card.flavor or card.details or card.art
        inner_width: width - 3.6 * inset if shape == 'rectangle' else width * (0.66 if words else 0.76)
        inner_height: height - 3.6 * inset if shape == 'rectangle' else height * (0.54 if words else 0.38)
        small: max(6, min(side / 5, 9))
        figures: card.details | selectattr('brief')
      group:
        - {rect: [0, 0, width, height], fill: paper}
        - {part: outline, with: {tone: "{{ mix(accent, paper, panel_tint) }}", weight: "{{ min(0.25 + side / 120, 0.6) }}"}}
        - box: [(width - inner_width) / 2, (height - inner_height) / 2, inner_width, inner_height]
          valign: middle
          flow:
            - {if: card.art, height: inner_height / 4, grow: true, after: 0.4, figure: [{picture: "{{ card.art }}", box: [0, 0, width, height], fit: fit}]}
            - {text: "{{ card.name }}", font: title, size: "{{ max(6, min(side * (0.3 if words else 0.62), 40)) }}", colour: accent, align: centre, leading: 1}
            - for: detail in figures
              if: figures | length == 1
              text: "{{ detail.label }} **{{ detail.value }}**"
              size: max(6, min(side * 0.3, 14))
              align: centre
              leading: 1.1
            - for: detail in card.details
              if: not detail.brief or figures | length > 1
              text: "{{ detail.label }} **{{ detail.value }}**"
              font: narrow
              size: small
              align: centre
              leading: 1.1
            - {if: card.text, text: "{{ card.text }}", size: small, align: centre, leading: 1.1, before: side / 50}
            - {if: card.flavor, text: "{{ card.flavor }}", size: small, italic: true, colour: quiet, align: centre, leading: 1.1, before: side / 50}
