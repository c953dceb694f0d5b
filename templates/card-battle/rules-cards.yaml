# The rulebook's first pages: the idea of the game, the table at setup, and each kind of card.
parts:
  # One player's side of the table, 184 mm by 62. Its Battlefield is `near` the middle.
  side-of-table:
    - {rect: [0, 0, 184, 62], radius: 4, fill: felt}
    - {text: "{{ player | upper }}", style: place, size: 9, tracking: 0.12, colour: "{{ sides[player].accent }}", box: [-19, 28, 50, 6], rotate: -90}
    - for: area in [['Battlefield', near], ['Sanctuary', far]]
      at: [48, "{{ area[1] }}"]
      group:
        - {rect: [0, 0, 78, 26], radius: 2, fill: white, stroke: quiet, line_width: 0.2, dash: 0.8}
        - {text: "{{ area[0] }}", style: place, size: 10, bold: false, colour: quiet, box: [0, 0, 78, 26]}
    - {part: empty-place, at: [133, far], with: {span: 18.5, words: "Items"}}
    - {part: empty-place, at: [158, near], with: {span: 18.5, words: "Discard pile"}}
    - {part: pile, at: [158, far], with: {name: sample, side: "back", span: 18.5}}
    - {show: "Life tracker: {{ player | capitalize }}", box: [133, near, 18.5, 26]}
    - {for: "step in range(min(numbers.hand, 8))", show: "{{ sample }}", side: back, original: true, box: [12 + step * 3, far + 2, 15, 21], scale: 0.236, rotate: step * 4 - 10}
    - {for: "gem in range(min(numbers.starting_atp, 8))", show: ATP gem, box: [13 + gem % 4 * 8, near + 9 + gem // 4 * 8.5, 7, 8]}
    - {for: "mark in [[158, far], [13, far + 1], [133, near], [12, near + 7]]", part: marker, at: mark, with: {number: index + 1}}

snippets:
  opening:
    - height: 80
      after: 4
      figure:
        - {part: fan, at: [width / 2, 1], with: {names: ["S. aureus", "Resistance Plasmid", "E. coli", "Cefazolin", "Penicillin"], span: 45}}
    - text: "One player attacks with bacteria, and the other defends with antibiotics. Each has **{{ numbers.life }} life.** Bring your opponent to 0, and you win."
      size: 13
      align: centre
      after: 5
  overview:
    - {include: heading, with: {words: "The game in a minute"}}
    - include: prose
      with:
        lines:
          - "It is for 2 players of 12 and up, and takes about 50 minutes. **Pestilence** has the black-bordered cards, whose combatants are called **pests.** The **Apothecary** has the white-bordered cards, whose combatants are **antibiotics.**"
          - "Each turn both send combatants to battle face down. A pest that is destroyed costs Pestilence life. One that gets through costs the Apothecary life."
          - "Cards are paid for in **ATP,** the green gems. Pestilence pays the Apothecary, and the Apothecary pays the supply. So the harder Pestilence attacks, the more the Apothecary can spend."
    - {include: heading, with: {words: "Winning"}}
    - include: prose
      with:
        lines:
          - "You win the moment that your opponent has no life left, in any step of the turn. If either player has no card left to draw, the game ends, and the higher life wins. Equal life is a draw."
    - together: true
      blocks:
        - {include: heading, with: {words: "Printing"}}
        - include: printing

  table:
    - height: 127
      after: 4
      figure:
        - {part: side-of-table, at: [(width - 184) / 2, 0], with: {player: "pestilence", sample: "E. coli", near: 32.5, far: 3.5}}
        - {part: side-of-table, at: [(width - 184) / 2, 64], with: {player: "apothecary", sample: "Penicillin", near: 3.5, far: 32.5}}
  setting-up:
    - {if: printing.lacks_cards, text: "Your deck has only some of the game’s cards. Skip whatever these rules say of a card or a pile that it lacks.", style: intro, after: 3}
    - include: key
      with:
        size: 10.5
        callouts:
          - {text: "Split the cards by border color. Shuffle your **deck,** and put it face down."}
          - {text: "Draw {{ numbers.hand }} cards. **Keep your hand hidden** from your opponent."}
          - {text: "Set your tracker to **{{ numbers.life }} life.**"}
          - {text: "Take **{{ numbers.starting_atp }} ATP** into an ATP zone of your playmat. It has one on each side, to suit either hand. The other gems are the **supply.**"}
    - include: boxed
      with:
        words: "Face-down costs are paid on trust"
        lines:
          - "Your opponent cannot see what a face-down combatant costs, so pay honestly. You may look at your own at any time, and move them about so that your opponent loses track."
    - together: true
      blocks:
        - {include: heading, with: {words: "Playing a card"}}
        - include: prose
          with:
            lines: ["To play a card from your hand, pay its cost in ATP. Pestilence always pays **the Apothecary,** and the Apothecary **the supply.**"]
        - include: points
          with:
            lines:
              - "A **combatant** goes face down to your Sanctuary, and can go to battle from there, on this turn or a later one. It stays until it is destroyed or exhausted."
              - "A **spell** acts, and is discarded. Some set up an effect for later in the turn."
              - "An **item** stays face up for the rest of the game, unless it is destroyed. Some give you an ability to use once a turn."

  card-kinds:
    - include: explained
      with:
        name: "S. pyogenes"
        side: "front"
        span: 54
        words: "A pest"
        lines: []
        callouts:
          - {icon: "gem", text: "**Cost** in ATP. The name is beside it."}
          - {icon: "pestilence", text: "**Side:** [[pestilence]] Pestilence or [[apothecary]] Apothecary."}
          - {words: "COMBATANT", text: "**Type:** combatant, spell or item."}
          - {icon: "series", text: "**Series.** The sword is the base game."}
          - {words: "V", text: "**Vulnerability:** the antibiotics that destroy it, on their 1st or their 2nd line. A dagger (†) marks a pairing that is weak or dated in real life. It still counts in play."}
          - {icon: "of-choice", text: "**Drug of choice,** with a gold star: what is preferred in real life. It has no effect on play. “1st line” is only a term of the game, and no advice."}
          - {words: "Art:", text: "**Artist.**"}
          - {spot: [60.5, 84.4], text: "**Collector number,** and the size of the set."}
    - include: explained
      with:
        name: "Penicillin"
        side: "front"
        span: 54
        words: "An antibiotic"
        lines: ["It can destroy any attacking pests that it lists, however many."]
        callouts:
          - {words: "1", text: "**1st line of defense.** Destroying one of these costs Pestilence 2 life, and earns you 1 ATP."}
          - {words: "2", text: "**2nd line of defense.** Destroying one of these costs Pestilence 1 life, and exhausts the antibiotic."}
          - {icon: "of-choice", text: "**Drug of choice** for these pests, in real life."}
          - {words: "D", text: "**Description.** On a combatant it is only a story."}
    - widths: [49]
      gap: 0
      beside:
        - {height: 63, figure: [{part: card, at: [6.5, 0], with: {name: "Contaminated Hand", span: 45}}]}
        - include: explained
          with:
            name: "Resistance Plasmid"
            side: "front"
            span: 45
            words: "A spell and an item"
            lines: []
            callouts:
              - {words: "Play anytime", from: "right", text: "**When to play it.** [[hourglass]] In your own Preparation. [[bolt]] As a trick. [[infinity]] At any time, even in answer to another card."}
              - {words: "Attach this", from: "right", text: "**What it does.** The Glossary has them all."}
