# The rulebook's setup, with a picture of the table, and its five phases.
let:
  table_piles:
    - {cell: [0, 0], name: "Anthrax", side: "back", words: "Provokers", step: 2}
    - {cell: [1, 0], name: "Staph aureus", side: "back", words: "Opportunists", step: 2}
    - {cell: [0, 1], name: "MRSA", side: "front", words: "Mutants", step: 3}
    - {cell: [1, 2], name: "Bram the Guard", side: "front", words: "Villager deck", step: 5}
    - {cell: [1, 3], name: "Cefazolin", side: "back", words: "Apothecary deck", step: 4}
  table_places:
    - {cell: [1, 1], words: "Biohazard"}
    - {cell: [6, 0], words: "Trophies"}
    - {cell: [0, 3], words: "Discard"}
  table_resistance:
    - {cell: [5, 0], name: "Tetracycline Resistant"}
    - {cell: [5, 1], name: "Macrolide Resistant"}
    - {cell: [6, 1], name: "Fluoroquinolone Resistant"}
    - {cell: [5, 2], name: "Aminoglycoside Resistant"}
    - {cell: [6, 2], name: "Pen/Ceph Resistant"}
    - {cell: [5, 3], name: "TMP-Sulfa Resistant"}
    - {cell: [6, 3], name: "Chloramphenicol Resistant"}
  table_columns: [6, 29, 57, 82, 107, 135, 158]

parts:
  # It is 184 mm by 162.
  table:
    - {rect: [0, 9, 184, 144], radius: 4, fill: felt}
    - {text: "PESTILENCE", style: place, tracking: 0.12, colour: pestilence_hue, box: [50, 2, 36, 6], align: right}
    - {text: "APOTHECARY", style: place, tracking: 0.12, colour: apothecary_hue, box: [50, 155, 84, 6]}
    - {for: turn in range(3), show: Anthrax, side: back, original: true, box: [91 + turn * 6, -1, 9, 12.6], scale: 0.14, rotate: turn * 12 - 12}
    - {part: marker, at: [117, 4], with: {number: 7}}
    - for: zone in range(3)
      at: ["{{ table_columns[2 + zone] }}", 15]
      group:
        - {rect: [-1.7, -3.6, 23.4, 128.5], radius: 2, fill: white}
        - {text: "ZONE {{ zone + 1 }}", style: place, size: 7, colour: quiet, box: [0, -3.3, 20, 3.2]}
        - {part: empty-place, with: {span: 20, words: "Attack slot 2"}}
        - {part: empty-place, at: [0, 31.6], with: {span: 20, words: "Attack slot 1"}}
        - {show: "{{ worked.setup.villagers[zone] }}", side: "{{ 'back' if zone == 1 else 'front' }}", original: true, box: [0, 63.2, 20, 28]}
        - {part: empty-place, at: [0, 94.8], with: {span: 20, words: "Defenders"}}
    - {part: marker, at: [57, 78.2], with: {number: 5}}
    - for: pile in table_piles
      at: ["{{ table_columns[pile.cell[0]] }}", "{{ 12.5 + pile.cell[1] * 34.6 }}"]
      group:
        - {part: pile, with: {name: pile.name, side: pile.side, span: 20}}
        - {text: "{{ pile.words }}", style: place, box: [-2, 29.6, 24, 3.6]}
        - {part: marker, with: {number: pile.step}}
    - for: place in table_places
      part: empty-place
      at: ["{{ table_columns[place.cell[0]] }}", "{{ 12.5 + place.cell[1] * 34.6 }}"]
      with: {span: 20, words: place.words}
    - for: place in table_resistance
      at: ["{{ table_columns[place.cell[0]] }}", "{{ 12.5 + place.cell[1] * 34.6 }}"]
      let: {cubes: "{{ deck.resistance | selectattr('name', place.name) | map('cubes') | sum }}"}
      group:
        - {part: card, with: {name: place.name, span: 20}}
        - {for: "cube in range(min(cubes, 4))", icon: cube, at: ["{{ 10 - min(cubes, 4) * 2.3 + cube * 4.6 }}", 28.6], size: 4.4, colour: ink}
    - {part: card, at: [6, 81.7], with: {name: "Pregnant Villager", span: 20}}
    - {text: "Set aside", style: place, box: [5, 111.3, 22, 3.6]}
    - {rect: [135, 154.5, 43, 7], radius: 1.2, stroke: quiet, line_width: 0.2, dash: 0.8}
    - {text: "Coin purse", style: place, bold: false, colour: quiet, box: [135, 154.5, 43, 7]}
    - {part: marker, at: [135, 12.5], with: {number: 1}}
    - {for: turn in range(numbers.turns), icon: coin, at: [92 - numbers.turns * 3.1 + turn * 6.2, 143.5], size: 5.6}
    - {part: marker, at: [88.5 - numbers.turns * 3.1, 146.3], with: {number: 6}}
    - {for: coin in range(5), icon: coin, at: [6 + coin * 3, 155 + coin % 2], size: 5.6}
    - {text: "Supply", style: place, box: [25, 156, 14, 4], align: left}

snippets:
  table:
    - {height: 162, after: 3, figure: [{part: table, at: [(width - 184) / 2, 0]}]}
  setup:
    - {if: printing.lacks_cards, text: "Your deck has only some of the game’s cards. Skip whatever these rules say of a card or a pile that it lacks.", style: intro, after: 3}
    - include: key
      with:
        size: 10.5
        callouts:
          - {text: "Lay the **resistance cards** face up, each with the cubes that it shows."}
          - {text: "Shuffle the **Provokers,** with the Allergic Villager, into one face-down deck, and the **Opportunists** into another."}
          - {text: "Stack the **Mutants** face up, in any order. Either player may look through them, and through the discard."}
          - {text: "Shuffle the **healers,** with the Altruist, into the face-down Apothecary deck. The Apothecary starts with no cards and no coins."}
          - {text: "Set the Pregnant Villager aside, face up. Shuffle the **villagers,** healthy side up, and deal one to each zone. Turn one to wounded. If its benefit is just-flipped, ignore it."}
          - {text: "Put {{ numbers.turns }} coins on the **turn track.** The rest are the supply, off the board."}
          - {text: "Pestilence draws {{ numbers.starting_provokers | plural('Provoker') }} as a **starting hand.**"}
          - {text: "**Enchantments.** In a first game, the Apothecary gets Beginner: take Penicillin, Clindamycin and Tetracycline into hand, then shuffle. They count toward the first {{ numbers.apothecary_hand }} cards. Later, the side that lost the last game gets a random one of its own."}

  phase-strip:
    - {include: strip, with: {names: ["Draw", "Attack planning", "Defense planning", "Battle resolution", "Cleanup"]}}
  planning:
    - {include: phase, with: {number: 1, words: "Draw"}}
    - include: points
      with:
        lines:
          - "The Apothecary moves 1 coin from the turn track to the purse, then draws up to **{{ numbers.apothecary_hand }} cards.**"
          - "Pestilence draws **{{ numbers.pestilence_draw | plural('card') }},** one at a time, each from the Provoker or the Opportunist deck. That makes {{ numbers.starting_provokers + numbers.pestilence_draw }} in hand on turn 1."
          - "On the last turn, Pestilence may take **C. diff** from the Mutants instead of drawing at all."

    - {include: phase, with: {number: 2, words: "Attack planning"}}
    - include: prose
      with:
        lines:
          - "Pestilence plays **up to {{ numbers.attackers_per_turn }} new attackers,** one at a time, and may leave any villager alone. Attackers left from earlier turns do not count toward that. For each:"
    - include: steps
      with:
        lines:
          - "**Choose a zone** whose villager it can attack, [[heart]]\u00a0healthy or [[broken-heart]]\u00a0wounded. The first attacker there takes slot 1. Only one with [[plus]] can take slot 2, and there is never a third. Lay it so that the Apothecary can read it, or face down if it is MASKED and the villager is healthy."
          - "**Attach resistance,** if you like: any number of cards that are unlocked and on no other attacker. This is your only chance to do so."
          - "**Use its [[sword]]\u00a0attack ability:** BANISHER, BETRAYER, SPY or THIEF. It acts only now, as the card comes from your hand."

    - {include: phase, with: {number: 3, words: "Defense planning"}}
    - include: prose
      with:
        lines:
          - "The Apothecary plays defenders one at a time, each to one zone. A defender **fights** every attacker in its zone that lists it on a banner and carries no resistance to it. It must fight at least one, unless it completes a DUO, and must obey the Golden Rule. For each defender, finish the four steps that follow before you play the next."
    - include: steps
      with:
        lines:
          - "**Pay** any cost to the supply: a mercenary’s price, and 1 more if it is the first listed defender against an EXPENSIVE attacker."
          - "**Remove a cube** from its resistance card, if it has one with a cube left. Pestilence does this. A mercenary removes none."
          - "**Take a reward** of 1 coin if its banner is in brackets, and {{ numbers.duo_reward }} if it completes a DUO. Rewards come from the supply, never from the turn track."
          - "**Use its skill** once, if you like, paying any price. You cannot come back to it later."
    - include: boxed
      with:
        words: "The Golden Rule: no needless defenders"
        lines:
          - "You cannot play a healer just for its skill or reward. Judged only by what is already on the table, it must do one of these:"
          - "[[dot]] **kill** an attacker that would otherwise live;"
          - "[[dot]] be the first against an **ESCAPE ARTIST;**"
          - "[[dot]] complete a **DUO;** or"
          - "[[dot]] directly follow **Rifampin** into its zone."
          - "So a zone usually gets one defender. A second attacker, an ESCAPE ARTIST, a DUO and Rifampin can each allow one more."
    - {include: subheading, with: {words: "Default skills"}}
    - include: prose
      with:
        lines:
          - "Use these at any time in this phase, as often as you can pay. **Research:** pay 1 coin to draw 1 card. **Teacher:** pay 1 coin, and the next defender that you play this turn, in any zone, removes no cube."
    - {include: subheading, with: {words: "Face-down attackers"}}
    - include: prose
      with:
        lines:
          - "You may play **any one** defender against a face-down attacker, as a guess. It costs coins and cubes as usual. Any reward waits until the attacker is revealed."

  # Two cases of the defense that are easier to see than to read.
  two-defenders:
    - gap: 7
      after: 7
      beside:
        - include: case
          with:
            names: ["Listeria", "Ampicillin", "Gentamicin"]
            words: "Defending with a DUO"
            rule: "Start with a half that is on a banner. Later in the phase you may add the other half to that zone, though it is not needed and may have no banner, and take **{{ numbers.duo_reward | plural('coin') }}.** Resistance to either half rules the DUO out. Here Ampicillin must come first."
        - include: case
          with:
            names: ["Staph aureus", "Doxycycline", "Meropenem"]
            words: "Stopping an ESCAPE ARTIST"
            rule: "It dies in only two ways: to **one defender in brackets,** or to **two listed defenders of different colors.** Here a green and a red do it together. Two greens would fail. Cefazolin, in brackets, would do it alone."
  case:
    - {text: "{{ words }}", style: heading, after: 1.5}
    - height: 38
      after: 2
      figure:
        - {for: name in names, part: card, at: [index * 28 + (4.5 if index else 0), 0], with: {span: 27}}
        - {path: "M31.2 17l-2.8 2 2.8 2z", fill: apothecary_hue}
    - {text: "{{ rule }}", size: rule_size}

  battle:
    - together: true
      blocks:
        - {include: phase, with: {number: 4, words: "Battle resolution"}}
        - include: steps
          with:
            lines:
              - "**Reveal** face-down attackers, and pay any rewards that they owe."
              - "**Defenders strike,** in all zones at once. Each kills every attacker that it fights, so one may kill two. Only an ESCAPE ARTIST can slip away."
              - "**Revenge.** Pestilence puts the dead in the biohazard, in any order, and uses each one’s [[skull]]\u00a0revenge ability. For one marked [[helix]], Pestilence takes the named Mutant from the pile into hand. If it names two, **Pestilence chooses** one. Resistance cards on the dead go back to their places, still unlocked."
              - "**Wound or kill.** In each zone where an attacker lives, all at once, a healthy villager flips to wounded, and a wounded one is killed and kept by Pestilence as a trophy. Two attackers still strike only one blow. With {{ numbers.kills_to_win }} killed, Pestilence wins at once."
              - "**Benefits.** Villagers who just flipped give their benefits, in the order that the Apothecary likes."
              - "**Success.** Each attacker that wounded or killed its villager uses its [[flag]]\u00a0success ability. A villager who is wounded by one gives a benefit too."

    - together: true
      blocks:
        - {include: phase, with: {number: 5, words: "Cleanup"}}
        - include: steps
          with:
            lines:
              - "**Defenders** on the table go back to the Apothecary’s hand."
              - "**Where a villager died,** the attackers go to the biohazard, and their resistance cards back to their places. They were not killed, so they take no revenge and do not mutate."
              - "**Other attackers stay,** with their resistance, and strike again next turn, even one that could only be played against the healthy. One alone in slot 2 moves to slot 1."
              - "**Deal** a healthy villager to each empty zone."
              - "**Hand limit.** The Apothecary keeps at most **{{ numbers.hand_limit }} cards,** and puts the rest under the deck in any order. With Smaller Hand Size, or in solitaire, the limit is 6. Pestilence has no limit."
        - include: prose
          with:
            lines:
              - "Coins stay in the purse. If that was turn {{ numbers.turns }}, the Apothecary has won. If not, begin the next."
