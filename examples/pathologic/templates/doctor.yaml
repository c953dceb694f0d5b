use: [character]

draw: [{part: doctor, with: {shut: false}}]
