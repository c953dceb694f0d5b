# 17 by 11 inches. It is tiled in quarters, so nothing to read lies on a centre line.
use: [tokens]

let:
  # Where an antibody's proteins lie about its molecule, by their number.
  sites:
    3: [[-20, -11], [20, -11], [0, 20]]
    4: [[-20, -11], [20, -11], [-11, 20], [11, 20]]
    5: [[0, -20], [-21, -3], [21, -3], [-11, 20], [11, 20]]
  round_space: 8.4

parts:
  panel:
    - {rect: [0, 0, across, down], radius: 3, fill: pale, stroke: edge, line_width: 0.35}
    - {text: "{{ heading | upper }}", box: [4, 2, 70, 6], font: display, size: 13, tracking: 0.06, colour: hue, leading: 1}
    - {if: note, text: "{{ note }}", box: [across - 134, 2, 130, 6], size: 9, align: right}

  title:
    - {text: INFECTION, box: [0, 0, 72, 15], font: display, size: 37.5, leading: 1}
    - {text: HUMANITY’S LAST GASP, box: [0.5, 14.5, 70, 6], font: display, size: 13, tracking: 0.12, colour: quiet, leading: 1}
    - {rect: [0.5, 23, 66, 11], radius: 2, fill: hue}
    - {text: "{{ side.name | upper }} · {{ side.difficulty | upper }}", box: [2, 23, 63, 11], style: figure, size: 16, colour: white}
    - box: [0.5, 38.5, 66, 46]
      flow:
        - {text: VIRUS AREA, font: display, size: 13, tracking: 0.06, colour: hue, after: 1.5}
        - {text: "**Clear every hex to win.** If all {{ deck.hex | length }} hexes are full when your actions end, you lose.", size: 9.5, after: 1.6}
        - {text: "A hex pays only on the turn that you complete its molecule’s antibody.", size: 9.5, after: 1.6}
        - {text: "Any molecule in **Ring C** gives **−1** to the Containment Check.", size: 9.5, after: 1.6}
        - {text: "To destroy a molecule you need its **complete antibody**, and it needs **3\u00a0exposed sides**.", size: 9.5}
    - {part: exposure, at: [3.5, 87.5]}
    - {text: "{{ game.notice }}", box: [0.5, 122, 76, 4], size: 7.5, colour: quiet}

  # A token covers the middle of a hex, so its name stands above. Lifting the token shows the reward.
  virus:
    - {circle: [0, 0, 65], fill: white, stroke: hue, line_width: 0.8}
    - {circle: [0, 0, 63], fill: pale, stroke: edge, line_width: 0.35}
    - for: hex in deck.hex
      at: [hex.column * 20.79, hex.row * 12]
      group:
        - {hexagon: [-13.86, -12, 27.72, 24], fill: "{{ mix(hue, white, 1 - (hex.ring.reward - 2) * 0.065) }}", stroke: hue, line_width: 0.45}
        - {circle: [0, 1.6, round_space], fill: white, stroke: edge, line_width: 0.3}
        - {text: "{{ hex.name }}", box: [-6, -11.7, 12, 4], style: figure, size: 11}
        - {text: "${{ hex.ring.reward }}", box: [-6, -2.4, 12, 8], style: figure, size: 15, colour: hue}

  incubator:
    - {part: panel, with: {across: 116, down: 44, heading: "Incubator", note: "Harvest up to {{ numbers.harvest }} a turn"}}
    - for: well in deck.well
      at: [17.5 + index * 27, 30.6]
      group:
        - {rect: [-10.2, -10.2, 20.4, 20.4], radius: 1, fill: white, stroke: hue, line_width: 0.45}
        - {icon: harvest, at: [-3, -3], size: 6, colour: edge}
        - {part: price, at: [0, -15.8], with: {amount: well.cost}}

  turn:
    - {part: panel, with: {across: 83, down: 44, heading: "Each turn", note: ""}}
    - box: [4, 10, 76, 32]
      flow:
        - for: phase in phases
          text: "{{ phase }}"
          bullet: "**{{ index + 1 }}**"
          bullet_colour: hue
          indent: 4.5
          size: 9.5
          after: 1

  deaths:
    - {part: panel, with: {across: 203, down: 46, heading: "Death Toll", note: "Fail the Containment Check and advance 1. A natural 6 always holds."}}
    - for: stage in deck.stage
      let: {tone: "{{ mix(red, white, 0.93 - index * 0.09) }}", income: "{{ side.income[index] if index < side.income | length else 0 }}"}
      at: ["{{ 3.5 + (stage.spaces[0] - 1) * 19.6 }}", 10]
      group:
        - {rect: [0.4, 0, "{{ (stage.spaces | length) * 19.6 - 0.8 }}", 32.6], radius: 2, fill: tone, stroke: white, line_width: 0.4}
        - {text: "{{ stage.numeral }} · {{ stage.name | upper }}", box: [2.6, 1.4, 52, 5], font: display, size: 11, leading: 1}
        - {text: "[[die]] Holds on **{{ stage.roll }}+**     {{ 'Income $' ~ income if income else 'No income' }}", box: [2.6, 6.4, 54, 5], size: 9.5}
        - for: space in stage.spaces
          at: [9.8 + index * 19.6, 22.2]
          group:
            - {circle: [0, 0, round_space], fill: white, stroke: ink, line_width: 0.4}
            - {text: "{{ space }}", box: [-6, -5, 12, 10], style: figure, size: 20}
    - at: [179.9, 10]
      group:
        - {rect: [0.4, 0, 18.8, 32.6], radius: 2, fill: ink}
        - {text: "10\nYOU LOSE", box: [0.8, 1.6, 18, 10], style: figure, size: 9.5, leading: 1.3, colour: white}
        - {circle: [9.8, 22.2, round_space], fill: white, stroke: ink, line_width: 0.4}
        - {icon: skull, at: [4.8, 17.2], size: 10, colour: ink}

  funds:
    - part: panel
      with: {across: 203, down: 31, heading: "Funding", note: "Start with ${{ numbers.funding }}, and hold at most ${{ numbers.funding_cap }}. Above $10, turn the marker to +10."}
    - for: dollars in range(11)
      at: [12 + dollars * 17.9, 19.4]
      group:
        - {circle: [0, 0, round_space], fill: "{{ mix(amber, white, 0.82) }}", stroke: ink, line_width: 0.4}
        - {text: "${{ dollars }}", box: [-7, -5, 14, 10], style: figure, size: 16}

  antibody:
    - {rect: [-32.3, -32, 64.6, 63.5], radius: 3, fill: pale, stroke: edge, line_width: 0.35}
    - {text: "{{ molecule.letter }}", box: [-29.5, -31, 12, 9], font: display, size: 22, leading: 1}
    - {text: "×{{ molecule.count }}", box: [15, -30, 14.5, 5], font: display, size: 10, colour: quiet, align: right, leading: 1}
    - for: protein in antibody.recipe[:5]
      let: {site: "{{ sites[molecule.proteins][index % molecule.proteins] }}"}
      group:
        - {line: [0, 0, "{{ site[0] }}", "{{ site[1] }}"], stroke: edge, line_width: 4}
        - at: site
          group:
            - {rect: [-9.8, -9.8, 19.6, 19.6], radius: 0.8, fill: white, stroke: protein.colour, line_width: 0.35, dash: 1}
            - {icon: "{{ protein.icon }}", at: [-4.5, -6.6], size: 9, colour: "{{ mix(protein.colour, white, 0.3) }}"}
            - {text: "{{ protein.name }}", box: [-9, 3.6, 18, 4], size: 8.5, colour: quiet, align: centre}
    - {circle: [0, 0, round_space], fill: white, stroke: hue, line_width: 0.45}
    # An outline alone, so that a space is never taken for a token that lies on it.
    - for: arm in range(molecule.proteins)
      rotate: arm * 360 / molecule.proteins
      group: [{path: "{{ tips[molecule.tip] }}", stroke: molecule.colour, line_width: 0.3}]
    - {circle: [0, 0, 3.9], fill: white, stroke: molecule.colour, line_width: 0.3}
    - {text: "{{ molecule.letter }}", box: [-3.5, -3.5, 7, 7], style: figure, size: 14, colour: quiet}

  side:
    - let:
        hue: side.colour
        pale: mix(side.colour, white, 0.94)
        edge: mix(side.colour, white, 0.62)
        phases:
          - "**Status Report:** mutation, lab, deaths."
          - "**Actions:** harvest, destroy, buy or hire 1 card, use 1 set of equipment."
          - "**Containment:** roll for the Death Toll, then for each lasting effect."
          - "**Clean up:** refill, ready, take income."
      group:
        - {part: title, at: [8, 9]}
        - {part: virus, at: [146, 71.5]}
        - {part: incubator, at: [8, 143.4]}
        - {part: turn, at: [128, 143.4]}
        - {part: deaths, at: [8, 190.9]}
        - {part: funds, at: [8, 240.4]}
        - for: antibody in side.antibodies[:12]
          part: antibody
          at: [252 + index % 3 * 66.4, 39.6 + index // 3 * 65.3 + index // 6 * 4.7]
          with: {molecule: antibody.molecule}
        - {text: VACCINE AREA, box: [362, 68.5, 120, 6], rotate: 90, style: figure, size: 13, tracking: 0.06, colour: hue}
        - {text: "The number after × is how many of that molecule there are.", box: [362, 204.5, 120, 6], rotate: 90, size: 9, align: centre, colour: quiet}

pieces:
  - name: Board
    size: [431.8, 279.4]
    two_sided: true
    front: [{part: side, with: {side: "{{ deck.side[0] }}"}}]
    back: [{part: side, with: {side: "{{ deck.side[-1] }}"}}]
