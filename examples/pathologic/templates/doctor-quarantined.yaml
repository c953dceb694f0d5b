use: [character]

draw: [{part: doctor, with: {shut: true}}]
