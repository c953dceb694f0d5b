# Rock Pool: a small, whole game for 2 to 4 players. Change it, a line at a time, until it is yours.
#   pnp check      finds mistakes
#   pnp preview    shows the cards, and redraws them as you save
#   pnp build      writes the PDFs into build/
# Indent with spaces. Put "quotes" around text that holds a colon. What follows a # is a comment.

format: 1
game: rock-pool                # names the folder under build/
title: Rock Pool

# Numbers that the rules use. Change one here, and the reminder card follows.
numbers: {hand: 3, pool: 3}

# The kinds of card. Every card has a name, and may have a count, text, flavor and art.
kinds:
  creature:                    # drawn by templates/creature.yaml
    size: poker                # or bridge, mini, tarot, square, or [width, height] in millimetres
    fields:
      size: {type: number, required: true, minimum: 1, maximum: 9}
      points: {type: number, required: true, minimum: 0}
      colour: {type: colour, default: "#1b5e68", printed: false}
      # Each name here must be a creature's, and pnp works out that creature's `eaten_by`.
      eats: {type: list, of: {type: reference, to: creature, reverse: eaten_by}}

# What must be true of your cards. pnp prints nothing while one of these is broken.
constraints:
  - name: eats-smaller
    kind: creature
    where: card.eats
    each: card.size > card.eats | map('size') | max
    message: "{{ card.name }} eats something that is no smaller than itself"
    hint: raise its size, or change what it eats

  - name: enough-cards
    count: {min: 4 * numbers.hand + numbers.pool}
    message: "four players need {{ wanted }} cards, and there are {{ found }}"
    hint: add cards, or deal fewer

# The rules, on a card.
reminders:
  - title: How to play
    text: Shuffle, and deal **{{ numbers.hand }}** cards each. Lay **{{ numbers.pool }}** face up as the pool. Take turns.
    steps:
      - Play a card. If the pool holds anything that it **eats**, catch all of that, and your card with it.
      - If not, your card joins the pool.
      - Draw a card, while any are left.
    points:
      - When all hands are empty, add up the points of your catch. **Most points wins.**

# A table of any field that names other cards.
chart:
  - title: Who eats whom
    text: A dot shows that the creature on the left eats the one above.
    rows: creature
    columns: creature
    field: eats

# The cards.
cards:
  - name: Seaweed
    kind: creature
    count: 6                   # how many copies to print
    size: 1
    points: 1
    colour: "#2f7d4f"
    art: pictures/seaweed.svg  # a PNG, JPEG or SVG in this folder
    flavor: It goes with the flow.

  - name: Snail
    kind: creature
    count: 6
    size: 2
    points: 2
    eats: [Seaweed]
    colour: "#96600f"
    art: pictures/snail.svg
    flavor: Never late, for it is always at home.

  - name: Fish
    kind: creature
    count: 5
    size: 3
    points: 3
    eats: [Seaweed, Snail]
    colour: "#27628f"
    art: pictures/fish.svg
    flavor: It only came in until the next tide.

  - name: Starfish
    kind: creature
    count: 4
    size: 3
    points: 4
    eats: [Snail]
    colour: "#b8500f"
    art: pictures/starfish.svg
    flavor: Five arms, and no hurry.

  - name: Crab
    kind: creature
    count: 4
    size: 4
    points: 2
    eats: [Snail, Fish, Starfish]
    colour: "#b0342a"
    art: pictures/crab.svg
    flavor: It comes at every problem sideways.

  - name: Octopus
    kind: creature
    count: 2
    size: 5
    points: 1
    eats: [Fish, Crab]
    colour: "#6d4596"
    art: pictures/octopus.svg
    text: After a catch, take another turn.
    flavor: Was that rock there before?
