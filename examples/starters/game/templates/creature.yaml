# The face of a creature. Lengths are millimetres from the top left, and type sizes are points.
# Shapes are drawn in order, so later ones lie on top. {{ ... }} puts in a value from the card.

let:
  water: "#e2f2f5"
  sand: "#f4e9cf"
  ink: "#23303a"
  white: "#ffffff"

styles:
  default: {size: 9.5, colour: ink}

draw:
  # The pool, cut to the round corners of the frame.
  - clip: [3, 3, width - 6, height - 6, 3]
    group:
      - {rect: [0, 0, width, 57], fill: water}
      - {path: M0 50Q14 45 30 49T64 47V57H0z, fill: sand}
      - {for: bubble in range(3), circle: [55 - bubble % 2 * 2, 27 - bubble * 4, 0.7 + bubble * 0.3], fill: white}
  - {picture: "{{ card.art }}", box: [7, 15.5, width - 14, 36], fit: fit}
  - {rect: [3, 3, width - 6, height - 6], radius: 3, stroke: card.colour, line_width: 0.7}

  # The points stand in the corner, where they show in a fanned hand.
  - {circle: [10.5, 10.5, 5.2], fill: card.colour}
  - {text: "{{ card.points }}", box: [6, 6, 9, 9], size: 17, bold: true, colour: white, align: centre}
  - {text: "{{ card.name }}", box: [18, 5.5, width - 24, 10], font: title, size: 21, colour: card.colour, leading: 1}

  # One dot for each step of size.
  - {text: SIZE, box: [6.5, 52, 5.9, 3.4], size: 6.5, bold: true}
  - {for: step in range(card.size), circle: [14 + step * 2.8, 53.7, 1], fill: card.colour}

  # A flow stacks its texts, and shrinks them together until they fit.
  - box: [6.5, 59.5, width - 13, height - 65]
    flow:
      - {text: "**Eats** {{ card.eats | join(', ') or 'nothing' }}", after: 0.8}
      - {text: "**Eaten by** {{ card.eaten_by | join(', ') or 'nothing' }}", after: 1.6}
      - {if: card.text, text: "{{ card.text }}", bold: true, colour: card.colour, after: 1.6}
      - {figure: [], height: 0, grow: true}     # takes the spare room, so the flavor text sits at the foot
      - {if: card.flavor, text: "{{ card.flavor }}", size: 8, italic: true}
