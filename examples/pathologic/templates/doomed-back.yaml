# It shows whose Confidant this is, so that the Plague can draw one of each Doctor's unseen.
use: [look]

draw:
  - {part: back, with: {symbol: card.confidant.doctor.symbol, hue: ink, words: "Doomed"}}
