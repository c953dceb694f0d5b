# Each token's face, about its centre. The board, the cards and the sheets draw them too.
use: [parts]

let:
  use_hues: {report: "#7a4fb5", harvest: "#27803f", equipment: "#b25a12", containment: "#1f66b8"}
  # One arm of a molecule, pointing up.
  tips:
    ball: "M-.55 -3V-4.7A1.35 1.35 0 1 1 .55 -4.7V-3z"
    spike: "M-2 -3L0 -7.1 2 -3z"
    fork: "M-.55 -3V-4.7L-2.2 -6.1 -1.4 -7 0 -5.7 1.4 -7 2.2 -6.1 .55 -4.7V-3z"
    club: "M-.55 -3V-5.4H-2.3V-6.7H2.3V-5.4H.55V-3z"
    ring: "M-1.7 -5.3A1.7 1.7 0 0 1 1.7 -5.3A1.7 1.7 0 0 1 -1.7 -5.3zM-.8 -5.3A.8 .8 0 0 0 .8 -5.3A.8 .8 0 0 0 -.8 -5.3z"
    block: "M-1.5 -3V-6.7H1.5V-3z"

parts:
  molecule:
    - {circle: [0, 0, 7.94], fill: "{{ mix(molecule.colour, white, 0.84) }}"}
    - for: arm in range(molecule.proteins)
      rotate: arm * 360 / molecule.proteins
      scale: 0.96
      group: [{path: "{{ tips[molecule.tip] }}", fill: molecule.colour, stroke: ink, line_width: 0.25}]
    - {circle: [0, 0, 3.85], fill: "{{ mix(molecule.colour, ink, 0.35) }}", stroke: ink, line_width: 0.25}
    - {text: "{{ molecule.letter }}", box: [-3.5, -3.5, 7, 7], style: figure, size: 16, colour: white}

  protein:
    - {rect: [-9.525, -9.525, 19.05, 19.05], fill: "{{ mix(protein.colour, white, 0.2) }}"}
    - {rect: [-8.3, -8.3, 16.6, 16.6], radius: 1.6, fill: "{{ mix(protein.colour, white, 0.88) }}"}
    - {icon: "{{ protein.icon }}", at: [-5, -7], size: 10, colour: "{{ mix(protein.colour, ink, 0.12) }}"}
    - {text: "{{ protein.name }}", box: [-7.3, 4, 11, 3.6], style: figure, size: 7.5, align: left}
    - {text: "×{{ protein.count }}", box: [2.6, 4, 4.7, 3.6], style: figure, size: 7.5, align: right, colour: quiet}

  # A good event is light on a ring, and a bad one is a dark burst.
  event:
    - if: event.effect == 'good'
      group:
        - {circle: [0, 0, 7.94], fill: "{{ mix(blue, white, 0.8) }}"}
        - {circle: [0, 0, 6.5], fill: white, stroke: blue, line_width: 0.7}
        - {icon: "{{ event.icon }}", at: [-4, -4], size: 8, colour: blue}
    - if: event.effect == 'bad'
      group:
        - {circle: [0, 0, 7.94], fill: "{{ mix(red, white, 0.8) }}"}
        - {for: turn in range(4), rotate: turn * 22.5, group: [{rect: [-5.15, -5.15, 10.3, 10.3], fill: red}]}
        - {circle: [0, 0, 5.2], fill: white}
        - {icon: "{{ event.icon }}", at: [-3.6, -3.6], size: 7.2, colour: "{{ mix(red, ink, 0.2) }}"}

  power:
    - let: {tone: "{{ use_hues[power.use] }}"}
      group:
        - {hexagon: [-7.144, -8.25, 14.288, 16.5], fill: tone}
        - {hexagon: [-6.24, -7.2, 12.48, 14.4], fill: "{{ mix(tone, white, 0.9) }}"}
        - {part: power-sign}
  power-sign:
    - {icon: "{{ power.icon }}", at: [-2.7, -5.2], size: 5.4, colour: tone}
    - {text: "{{ power.caption }}", box: [-5.7, 0.4, 11.4, 4.2], style: figure, size: 7.2 if power.use == 'report' else 11}

  funding:
    - {circle: [0, 0, 7.94], fill: ink if extra else amber}
    - {circle: [0, 0, 6.5], fill: "{{ mix(amber, white, 0 if extra else 0.6) }}", stroke: white if extra else ink, line_width: 0.35}
    - {if: not extra, text: "$", box: [-5, -5.5, 10, 11], style: figure, size: 26}
    - {if: extra, text: "$\n+10", box: [-5, -5.6, 10, 10.6], style: figure, size: 13, leading: 1.08}

  # Two clusters, 60 by 32 in all, that show when a molecule can be destroyed.
  exposure:
    - for: touching in [3, 4]
      at: [14.5 + index * 31, 11.5]
      let: {open: touching < 4}
      group:
        - for: side in range(6)
          at: [7.4 * sin(side * 60), -7.4 * cos(side * 60)]
          group:
            - {hexagon: [-4.27, -3.7, 8.54, 7.4], fill: white, stroke: steel, line_width: 0.3}
            - {if: side < touching, circle: [0, 0, 2.3], fill: quiet}
        - {hexagon: [-4.27, -3.7, 8.54, 7.4], fill: white, stroke: ink, line_width: 0.3}
        - {circle: [0, 0, 2.9], fill: "{{ use_hues.harvest if open else red }}"}
        - {path: "{{ 'M-1.4 .1L-.4 1.2 1.4 -1.1' if open else 'M-1.1 -1.1L1.1 1.1M1.1 -1.1L-1.1 1.1' }}", stroke: white, line_width: 0.6}
        - {text: "**{{ 6 - touching }} exposed sides**\n{{ 'Can be destroyed' if open else 'Out of reach' }}", box: [-14.5, 12, 29, 8], align: centre, size: 8.5, leading: 1.15}
