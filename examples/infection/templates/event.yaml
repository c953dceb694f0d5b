use: [tokens]

draw:
  - {part: event, at: [width / 2, height / 2], with: {event: card}}
