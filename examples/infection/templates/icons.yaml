# Skull, shield, star, bolt, ban and dot come from pnp's own icons.
use: [common/icons]

icons:
  # Proteins. Each has its own outline, so that none depends on its colour.
  helix:
    - {path: M7.9 2.6L2.1 4.2M7.9 5.8L2.1 7.4, stroke: "{{ mix(colour, white, 0.4) }}", line_width: 1.3}
    - {path: M2.1 1L7.9 2.6M2.1 4.2L7.9 5.8M2.1 7.4L7.9 9, stroke: colour, line_width: 1.7}
  sheet:
    - {path: M1.4 9.5V4H.2L2.6 .5 5 4H3.8V9.5zM6.2 .5V6H5L7.4 9.5 9.8 6H8.6V.5z, fill: colour}
  barrel:
    - {path: M1.5 2.4V7.8A3.5 1.8 0 0 0 8.5 7.8V2.4z, fill: colour}
    - {ellipse: [1.8, 0.7, 6.4, 3.3], fill: white, stroke: colour, line_width: 0.6}
    - {path: M3.6 5L2.8 8M5.5 5.2L4.7 8.6M7.4 4.8L6.6 8.4, stroke: white, line_width: 0.45}
  zipper:
    - {path: M1 .9Q3.5 2.6 3.5 4.4V9.3M9 .9Q6.5 2.6 6.5 4.4V9.3, stroke: colour, line_width: 1.3}
    - {path: M3.5 4.8H6.5M3.5 6.8H6.5M3.5 8.8H6.5, stroke: colour, line_width: 0.9}
  knot:
    - {for: loop in range(3), at: [5, 5.6], rotate: loop * 120, group: [{circle: [0, -2.2, 2.45], stroke: colour, line_width: 0.95}]}

  mutation:
    - {path: M2.4 .7C2.4 4.6 7.6 5.4 7.6 9.3M7.6 .7C7.6 4.6 2.4 5.4 2.4 9.3, stroke: colour, line_width: 1.15}
    - {path: M2.8 1.7H7.2M2.8 8.3H7.2, stroke: colour, line_width: 0.8}
  lab: [{icon: flask, at: [0, 0], size: 10, colour: colour}]
  deaths: [{icon: skull, at: [0, 0], size: 10, colour: colour}]
  report:
    - {rect: [1.3, 1.2, 7.4, 8.5], radius: 0.9, fill: colour}
    - {rect: [3.2, 0.2, 3.6, 2.1], radius: 0.6, fill: colour, stroke: white, line_width: 0.4}
    - {path: M2.4 6.2H3.7L4.5 4 5.6 8 6.4 6.2H7.6, stroke: white, line_width: 0.65}
  clock:
    - {circle: [5, 5, 4.3], stroke: colour, line_width: 1.1}
    - {path: M5 2.4V5.2L7 6.4, stroke: colour, line_width: 1}
  harvest:
    - {path: M.6 .6h4v4h-4zM5.4 .6h4v4h-4zM.6 5.4h4v4h-4zM5.4 5.4h4v4h-4z, fill: colour}
    - {path: M2.6 2.6h.01M7.4 2.6h.01M2.6 7.4h.01M7.4 7.4h.01, stroke: white, line_width: 1.7}
  gear:
    - {for: tooth in range(4), at: [5, 5], rotate: tooth * 45, group: [{rect: [-1, -4.8, 2, 9.6], radius: 0.4, fill: colour}]}
    - {circle: [5, 5, 2.55], fill: white, stroke: colour, line_width: 2}
  person:
    - {circle: [5, 2.8, 2.3], fill: colour}
    - {path: M.9 9.5Q.9 5.6 5 5.6T9.1 9.5z, fill: colour}
  die:
    - {rect: [0.6, 0.6, 8.8, 8.8], radius: 1.8, fill: colour}
    - {path: M3 3h.01M7 3h.01M5 5h.01M3 7h.01M7 7h.01, stroke: white, line_width: 1.6}
  capsule:
    - at: [5, 5]
      rotate: -45
      group:
        - {rect: [-5, -2, 10, 4], radius: 2, fill: white, stroke: colour, line_width: 0.8}
        - {path: M0 -2H-3A2 2 0 0 0 -3 2H0z, fill: colour}
  swap:
    - {path: M.6 2H6V.2L9.7 2.8 6 5.4V3.6H.6zM9.4 6.4H4V4.6L.3 7.2 4 9.8V8H9.4z, fill: colour}
  tag:
    - {path: M.6 .6H5L9.8 5.4 5.4 9.8 .6 5z, fill: colour}
    - {path: M2.4 2.4h.01, stroke: white, line_width: 1.3}
    - {path: M6.6 4.2L4.2 6.8, stroke: white, line_width: 0.6}
    - {path: M4.3 4.4h.01M6.5 6.6h.01, stroke: white, line_width: 1.2}
  capitol:
    - {path: M5 .3L9.6 3V3.8H.4V3zM1.3 4.4h1.6v3.4H1.3zM4.2 4.4h1.6v3.4H4.2zM7.1 4.4h1.6v3.4H7.1zM.4 8.3h9.2v1.2H.4z, fill: colour}
  scissors:
    - {path: M3.6 6.6L7.6 .6M6.4 6.6L2.4 .6, stroke: colour, line_width: 1.2}
    - {for: "x in [2.6, 7.4]", circle: [x, 7.8, 1.5], stroke: colour, line_width: 0.9}
  door:
    - {path: M6.4 2.8V.8H1.2V9.2H6.4V7.2, stroke: colour, line_width: 1}
    - {path: M3.4 4.2H7.2V2.8L10 5 7.2 7.2V5.8H3.4z, fill: colour}
  error:
    - {path: M1.4 .3H6.2L8.6 2.7V9.7H1.4z, fill: colour}
    - {path: M3.3 4L6.7 7.4M6.7 4L3.3 7.4, stroke: white, line_width: 1}
  placard:
    - {path: M.6 .9L9 .2 9.5 5.9 5.9 6.2 6.2 9.8 4.8 9.9 4.5 6.3 1.1 6.6z, fill: colour}
    - {path: M4.9 1.5L5.05 3.6M5.15 5h.01, stroke: white, line_width: 1}
