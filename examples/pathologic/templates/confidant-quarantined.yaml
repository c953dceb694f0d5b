use: [character]

draw: [{part: confidant, with: {shut: true}}]
