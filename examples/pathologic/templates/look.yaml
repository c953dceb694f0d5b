# The colours, type, icons and frames that every piece shares.
fonts:
  display: fonts/CrimsonText-Bold.ttf

let:
  ink: "#211a16"
  paper: "#faf3e1"
  white: "#ffffff"
  bone: "#eadcbb"
  sepia: "#6b5744"
  rust: "#b0492a"
  ochre: "#cf9a34"
  accent: rust

styles:
  default: {size: 8.5, colour: ink, leading: 1.22}
  name: {font: display, size: 16, align: centre, leading: 1}
  label: {size: 7.5, bold: true, tracking: 0.08, align: centre, leading: 1.1}
  flavor: {size: 7.5, italic: true, colour: sepia, align: centre}

icons:
  flask:
    - {path: M3.3 .4H6.7V1.4H6.2V3.7L9.2 8.3Q9.7 9.6 8.3 9.6H1.7Q.3 9.6 .8 8.3L3.8 3.7V1.4H3.3z, fill: colour}
  horns:
    - {path: M1.6 .3C1.3 2.4 2.6 3 3.8 3H6.2C7.4 3 8.7 2.4 8.4 .3C10.8 2.4 9.6 4.8 7.3 5L6.3 9Q5 10.3 3.7 9L2.7 5C.4 4.8 -.8 2.4 1.6 .3z, fill: colour}
  candle:
    - {path: M5.2 0C7.4 2.2 6.9 3.9 5 3.9C3 3.9 3 2 5.2 0zM3.5 4.5H6.5V8.3H8.8Q8.6 9.8 7 9.8H3Q1.4 9.8 1.2 8.3H3.5z, fill: colour}
  coin:
    - {path: M.4 5a4.6 4.6 0 0 1 9.2 0a4.6 4.6 0 0 1 -9.2 0zM1.3 5a3.7 3.7 0 0 0 7.4 0a3.7 3.7 0 0 0 -7.4 0zM1.9 5a3.1 3.1 0 0 1 6.2 0a3.1 3.1 0 0 1 -6.2 0zM3.9 3.9V6.1H6.1V3.9z, fill: colour}
  secret:
    - {path: M.8 2H9.2V8.2H.8zM.8 2L5 5.6 9.2 2, stroke: colour, line_width: 0.9}
    - {circle: [5, 5.5, 1.45], fill: colour}
  key:
    - {circle: [2.9, 2.9, 1.95], stroke: colour, line_width: 1.25}
    - {path: M4.4 4.4L9 9M8.4 8.4L7.4 9.4M6.8 6.8L5.6 8, stroke: colour, line_width: 1.25}
  arrival:
    - {path: M5 .3L9.2 5H6.3V9.6H3.7V5H.8z, fill: colour}
  completion:
    - {path: M1.7 1.7L8.3 8.3M8.3 1.7L1.7 8.3, stroke: colour, line_width: 2}
  lasting:
    - {path: M1.8 .9H8.2M1.8 9.1H8.2M2.6 .9C2.6 5 7.4 5 7.4 9.1M7.4 .9C7.4 5 2.6 5 2.6 9.1, stroke: colour, line_width: 1}
    - {path: M3.2 2.8H6.8L5 5zM2.8 9L5 6.8 7.2 9z, fill: colour}
  condition:
    - {path: M2.6 3.1C2.6 .3 7.5 .3 7.5 3.1C7.5 4.8 5 4.6 5 6.3, stroke: colour, line_width: 1.6}
    - {circle: [5, 8.8, 1.05], fill: colour}
  influence:
    - {path: M.6 5Q5 -.2 9.4 5Q5 10.2 .6 5z, stroke: colour, line_width: 0.9}
    - {circle: [5, 5, 1.7], fill: colour}
  action:
    - {path: M.5 1.2L5 5 .5 8.8zM5 1.2L9.6 5 5 8.8z, fill: colour}
  reaction:
    - {path: M6.8 .2L1.6 5.7H4.5L3.2 9.8 8.4 4.1H5.5z, fill: colour}
  duel:
    - {path: M1.2 1.2L8.8 8.8M8.8 1.2L1.2 8.8M1.2 6L4 8.8M8.8 6L6 8.8, stroke: colour, line_width: 1}
  skull:
    - path: >-
        M5 .4C10.4 .4 10 6.4 7.5 7.2V9.6H6.2V8.3H5.6V9.6H4.4V8.3H3.8V9.6H2.5V7.2C0 6.4 -.4 .4 5 .4z
        M2 4.6a1.25 1.25 0 0 0 2.5 0a1.25 1.25 0 0 0 -2.5 0zM5.5 4.6a1.25 1.25 0 0 0 2.5 0a1.25 1.25 0 0 0 -2.5 0zM5 5.9L4.4 7.2H5.6z
      fill: colour
  fly:
    - {path: M4.2 4.2C1.6 4 .2 7 .8 8.3C2.4 9.2 4.2 7 4.2 4.2zM5.8 4.2C8.4 4 9.8 7 9.2 8.3C7.6 9.2 5.8 7 5.8 4.2zM4 3.4L2.2 2.4 1.8 .9M6 3.4L7.8 2.4 8.2 .9, stroke: colour, line_width: 0.5}
    - {ellipse: [3.7, 2.6, 2.6, 6.4], fill: colour}
    - {circle: [5, 1.9, 1.3], fill: colour}
  bell:
    - {path: M5 .4Q5.8 .4 5.8 1.2C8.4 2 7.2 5.6 9.2 7.8H.8C2.8 5.6 1.6 2 4.2 1.2Q4.2 .4 5 .4zM3.8 8.4H6.2A1.2 1.2 0 0 1 3.8 8.4z, fill: colour}
  dot:
    - {path: M5 2.6L7.4 5.4 5 8.2 2.6 5.4z, fill: colour}

parts:
  # The paper runs to the trim, so that a cut that strays does not show.
  frame:
    - {rect: [0, 0, width, height], fill: paper}
    - {rect: [2.6, 2.6, width - 5.2, height - 5.2], stroke: ink, line_width: 0.55}
  # An icon on a disc, about the origin.
  seal:
    - {circle: [0, 0, radius], fill: ground, stroke: ink, line_width: "{{ min(0.35, radius / 12) }}"}
    - {icon: "{{ symbol }}", at: [-radius * 0.68, -radius * 0.68], size: radius * 1.36, colour: mark}
  doctor-seal:
    - {part: seal, with: {symbol: doctor.symbol, ground: doctor.colour, mark: white}}
  resource-seal:
    - {part: seal, with: {symbol: resource.symbol, ground: resource.colour, mark: ink}}

  # Three grounds for a woodcut. Each spreads from the origin, and its window clips it.
  sunburst:
    - for: turn in range(12)
      rotate: turn * 30
      group: [{path: "M6 0L70 -2.2V2.2zM16 2.1L69.6 8 69.2 10.3zM10 2.6L68.1 16.2 67.1 20.1zM16 6.6L65.1 25.8 64.2 27.9z", fill: tint}]
  sky:
    - for: line in range(18)
      at: [line % 3 * 9 - 9, line * 1.25 - 11.5]
      group: [{path: "M-52 0Q-30 {{ -0.9 + line / 20 }} -6 0Q-30 {{ 0.9 - line / 20 }} -52 0M-9 0Q20 {{ -0.9 + line / 20 }} 48 0Q20 {{ 0.9 - line / 20 }} -9 0", fill: tint}]
  miasma:
    - for: line in range(-12, 13)
      at: [line % 2 * 0.8, line * 1.9]
      group: [{path: M-24 0q4 -3.4 8 0t8 0t8 0t8 0t8 0t8 0, stroke: tint, line_width: 0.35}]

  # A woodcut on a ground, in a window of `wide` by `high`. A card's `art` takes its place.
  window:
    - clip: [0, 0, wide, high, 0]
      group:
        - {rect: [0, 0, wide, high], fill: "{{ mix(accent, paper, 0.88) }}"}
        - {part: "{{ ground }}", at: [wide / 2, high / 2], with: {tint: "{{ mix(accent, paper, 0.4) }}"}}
        - {part: "{{ woodcut }}", at: [(wide - span) / 2, top], scale: span / 500}
        - {picture: "{{ card.art or '' }}", box: [0, 0, wide, high]}
    - {rect: [0, 0, wide, high], stroke: ink, line_width: 0.4}

  # A back: an emblem over the name of its deck.
  back:
    - part: frame
    - clip: [4, 4, width - 8, height - 8, 0]
      group: [{part: sunburst, at: [width / 2, height * 0.42], scale: 1.15, with: {tint: "{{ mix(hue, paper, 0.45) }}"}}]
    - {rect: [4, 4, width - 8, height - 8], stroke: ink, line_width: 0.2}
    - {circle: [width / 2, height * 0.42, width * 0.28], fill: paper, stroke: ink, line_width: 0.2}
    - {part: seal, at: [width / 2, height * 0.42], with: {radius: width * 0.24, ground: hue, mark: paper}}
    - {rect: [7.5, height * 0.72, width - 15, 11], fill: paper, stroke: ink, line_width: 0.4}
    - {text: "{{ words }}", box: [8.5, height * 0.72, width - 17, 11], style: name}
