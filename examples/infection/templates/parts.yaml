# The palette, the type and the frame that every card shares.
use: [icons]

fonts:
  display: fonts/ChakraPetch-Bold.ttf

let:
  ink: "#16293d"
  quiet: "#4d6074"
  steel: "#c3d2de"
  mist: "#eef4f7"
  teal: "#0b7f8c"
  red: "#c2323f"
  blue: "#1f66b8"
  amber: "#f9bd3b"

styles:
  default: {size: 8.5, min_size: 7.5, colour: ink, leading: 1.17}
  label: {font: display, size: 7.5, min_size: 7, tracking: 0.07, colour: quiet, leading: 1}
  figure: {font: display, min_size: 6, align: centre, leading: 1}
  flavor: {font: narrow, italic: true, size: 7.8, colour: quiet, align: centre, leading: 1.12}

parts:
  # A band of `hue` with the `heading`, over a tinted panel that ends at `panel`. The `footer` names the card's sort.
  frame:
    - {rect: [0, 0, width, height], fill: white}
    - clip: [3, 3, width - 6, 79.6, 2.4]
      group:
        - {rect: [0, 0, width, panel], fill: "{{ mix(hue, white, 0.87) }}"}
        - {if: panel > 12, part: lattice, with: {rows: (panel - 8) // 6.9 + 1, line: "{{ mix(hue, white, 0.76) }}"}, clip: [0, 0, width, panel, 0]}
        - {rect: [0, 0, width, 11.4], fill: hue}
    - {rect: [3, 3, width - 6, 79.6], radius: 2.4, stroke: hue, line_width: 0.45}
    - {text: "{{ heading }}", box: [5.4, 3.6, 43.4, 7.4], font: display, size: 12.5, min_size: 9, colour: white, leading: 1}
    - {text: "{{ footer | upper }}", box: [4, 83, 42, 2.8], style: label, size: 6, min_size: 6, colour: hue}
    - {text: Unofficial, box: [44, 83, 15.5, 2.8], size: 6, min_size: 6, colour: quiet, align: right, leading: 1}

  # The `owner`'s own picture if it has one, else its drawing, which is `across` by `down` before its `zoom`.
  illustration:
    - {picture: "{{ owner.art }}", box: [0, 0, across * zoom, down * zoom], fit: fit}
    - {if: owner.drawing and not owner.art, part: "{{ owner.drawing }}", scale: zoom, stroke: ink, line_width: 1.1, clip: [0, 0, across, down, 0]}

  lattice:
    - for: row in range(floor(rows))
      at: [-0.25, 8 + row * 6.93]
      group:
        - path: >-
            M2 0h4l2 3.46 -2 3.47M8 3.46h4M14 0l-2 3.46 2 3.47M14 0h4l2 3.46 -2 3.47M20 3.46h4M26 0l-2 3.46 2 3.47M26 0h4l2 3.46
            -2 3.47M32 3.46h4M38 0l-2 3.46 2 3.47M38 0h4l2 3.46 -2 3.47M44 3.46h4M50 0l-2 3.46 2 3.47M50 0h4l2 3.46 -2 3.47M56
            3.46h4M62 0l-2 3.46 2 3.47
          stroke: line
          line_width: 0.2

  # A coin of radius 4.6, about its centre.
  price:
    - {circle: [0, 0, 4.6], fill: amber, stroke: ink, line_width: 0.4}
    - {text: "${{ amount }}", box: [-4.2, -3.5, 8.4, 7], style: figure, size: 13}

  # A deck's back: its `symbol` in a culture dish, over the `heading`.
  back:
    - {rect: [0, 0, width, height], fill: white}
    - clip: [4, 4, width - 8, height - 8, 2.4]
      group:
        - {rect: [0, 0, width, height], fill: "{{ mix(hue, white, 0.87) }}"}
        - {part: lattice, at: [0, -6], with: {rows: 13, line: "{{ mix(hue, white, 0.7) }}"}}
        - {rect: [0, 62, width, 11], fill: hue}
    - {circle: [width / 2, 39, 18], fill: white, stroke: hue, line_width: 0.8}
    - {circle: [width / 2, 39, 15.8], stroke: "{{ mix(hue, white, 0.6) }}", line_width: 0.35}
    - {icon: "{{ symbol }}", at: [width / 2 - 10, 28.6], size: 20, colour: hue}
    - {text: INFECTION, box: [6, 8, width - 12, 10], style: figure, size: 20, tracking: 0.08}
    - {text: "{{ heading }}", box: [6, 62, width - 12, 11], style: figure, size: 14, tracking: 0.06, colour: white}
    - {text: Unofficial, box: [6, 77, width - 12, 4], size: 7.5, colour: quiet, align: centre}
