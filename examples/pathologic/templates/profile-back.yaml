use: [look]

draw:
  - {if: card.doctor, part: back, with: {symbol: card.doctor.symbol, hue: card.doctor.colour, words: "The {{ card.doctor.name }}"}}
  - {if: not card.doctor, part: back, with: {symbol: "skull", hue: ink, words: "The Plague"}}
