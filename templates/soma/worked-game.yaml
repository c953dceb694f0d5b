# The rulebook's worked turns. `worked` is a record of a game, with notes for the page. A test has the referee replay it,
# and holds each move's `purse`, `cube` and `left`, and each turn's `staying` and `outcome`, against the table.
let:
  worked:
    setup:
      villagers: ["Tobin the Fisher", "Maren the Merchant", "Odile the Miller"]
      pestilence_draws: ["Listeria", "Mycoplasma", "Anthrax"]
    turns:
      - apothecary_draws: ["Ampicillin", "Gentamicin", "Cefazolin", "Penicillin"]
        pestilence_draws: ["Staph aureus", "Gonorrhea", "provoker"]
        purse: 1
        wounded: [2]
        staying: []
        attack:
          - {play: "Listeria", zone: 1, resistance: [], face_down: false, why: "It can attack a healthy villager."}
          - {play: "Staph aureus", zone: 2, resistance: [], face_down: false, why: "An Opportunist needs a wounded one."}
          - {play: "Mycoplasma", zone: 3, resistance: [], face_down: true, why: "MASKED allows that."}
        defense:
          - {play: "Ampicillin", use: "", zone: 1, purse: 1, cube: "Pen/Ceph Resistant", left: 2, why: "The blue star lists it."}
          - {play: "Gentamicin", use: "", zone: 1, purse: 4, cube: "Aminoglycoside Resistant", left: 1, why: "It has no banner, but it completes the DUO."}
          - {play: "Cefazolin", use: "", zone: 2, purse: 5, cube: "Pen/Ceph Resistant", left: 1, why: "In brackets, it pays a reward, and stops an ESCAPE ARTIST alone."}
          - {play: "Penicillin", use: "", zone: 3, purse: 5, cube: "Pen/Ceph Resistant", left: 0, why: "A guess, and a costly one: Cefazolin’s skill could have saved the cube."}
        outcome: {killed: ["Listeria", "Staph aureus"], gained: ["MRSA"], wounded: ["Odile the Miller"], slain: [], discarded: [], staying: ["Mycoplasma"]}
        battle: "Mycoplasma is turned up, and does not list Penicillin."
        coins: 7
      - pestilence_draws: ["provoker", "provoker", "opportunist"]
        purse: 8
        wounded: [2, 3]
        staying: [{play: "Mycoplasma", zone: 3, resistance: [], face_down: false}]
        attack:
          - {play: "Anthrax", zone: 1, resistance: [], face_down: false, why: "It is an ASSASSIN."}
          - {play: "Gonorrhea", zone: 2, resistance: ["Pen/Ceph Resistant"], face_down: false, why: "That blocks both of its cures."}
          - {play: "MRSA", zone: 3, resistance: [], face_down: false, why: "Its [[plus]] lets it join Mycoplasma."}
        defense:
          - {play: "", use: "research", apothecary_draws: ["Doxycycline"], zone: 0, purse: 7, cube: "", why: "The default skill draws a card: Doxycycline."}
          - {play: "", use: "teacher", zone: 0, purse: 6, cube: "", why: "The next defender will remove no cube."}
          - {play: "Doxycycline", use: "", zone: 3, purse: 7, cube: "", why: "Both attackers list it, and Mycoplasma rewards it."}
          - {play: "", use: "Doxycycline", search: "Meropenem", zone: 0, purse: 7, cube: "", why: "Its skill fetches Meropenem from the deck."}
          - {play: "Meropenem", use: "", zone: 1, purse: 6, cube: "", why: "A mercenary costs a coin, and no cube."}
        assassinate: "Doxycycline"
        outcome: {killed: ["Anthrax", "Mycoplasma", "MRSA"], gained: ["VRSA"], wounded: [], slain: ["Maren the Merchant"], discarded: ["Doxycycline"], staying: []}
        battle: "Nothing could be played against Gonorrhea."
        coins: 6

parts:
  # One zone as the battle begins: attackers and their resistance, the villager, and the defenders.
  worked-zone:
    - let:
        span: 30
        pitch: (width - 46) / 4
        foes: "{{ [turn.staying, turn.attack] | flatten | selectattr('zone', zone) }}"
      group:
        - {rect: [0, 0, width, 45], radius: 2, fill: felt}
        - {text: "ZONE {{ zone }}", style: place, tracking: 0.1, colour: quiet, box: [-8, 20, 24, 5], rotate: -90}
        - for: foe in foes
          at: [8 + pitch * (1 - index), 1.5]
          group:
            - {for: name in foe.resistance, part: card, at: [-pitch + 10, 0]}
            - {part: "{{ 'card-back' if foe.face_down else 'card' }}", with: {name: foe.play}}
        - {part: "{{ 'card-back' if zone in turn.wounded else 'card' }}", at: [11 + pitch * 2, 1.5], with: {name: "{{ worked.setup.villagers[zone - 1] }}"}}
        - {path: "M{{ 7.4 + pitch * 2 }} 20.5l2.6 2 -2.6 2z", fill: pestilence_hue}
        - {for: "move in turn.defense | selectattr('zone', zone)", part: card, at: [14 + pitch * (3 + index), 1.5], with: {name: move.play}}

snippets:
  worked-table:
    - include: base-game-note
    - height: 145
      after: 2
      figure:
        - for: head in ["ATTACKERS", "VILLAGER", "DEFENDERS"]
          text: "{{ head }}"
          style: place
          tracking: 0.1
          colour: accent
          box: [width / 2 + 4 + (index - 1) * width * 0.3 - 20, 0, 40, 4]
        - {for: "zone in [1, 2, 3]", part: worked-zone, at: [0, 5 + index * 46.5]}
  worked-steps:
    - {include: subheading, with: {words: "Draw and attack"}}
    - {text: "The Apothecary takes a turn coin, and has **{{ turn.purse }}.** Both draw. Pestilence plays:", size: 10.3, after: 1}
    - for: move in turn.attack
      text: "**{{ move.play }}** to zone {{ move.zone }}{{ ', face down' if move.face_down else '' }}{{ ', with ' ~ move.resistance | series if move.resistance else '' }}. {{ move.why }}"
      bullet: "[[sword]]"
      bullet_colour: pestilence_hue
      indent: 5.5
      size: 10.3
      after: 1
    - {include: subheading, with: {words: "Defense, with the purse after each move"}}
    - for: move in turn.defense
      text: >-
        **{{ move.play or move.use | capitalize }}{{ '' if move.play else '.' }}**{{ ' to zone ' ~ move.zone ~ '.' if move.play else '' }} {{ move.why }}
        {{ '' if not move.cube else move.cube ~ ' has ' ~ move.left | plural('cube') ~ ' left.' if move.left else move.cube ~ ' loses its last cube, and is unlocked.' }}
        [[coin]] **{{ move.purse }}**
      bullet: "[[shield]]"
      bullet_colour: apothecary_hue
      indent: 5.5
      size: 10.3
      after: 1
    - {include: subheading, with: {words: "Battle"}}
    - let: {outcome: turn.outcome}
      blocks:
        - text: >-
            {{ turn.battle }} **{{ outcome.killed | series }}** are killed. A mutation gives Pestilence **{{ outcome.gained | series }}.**{{
            ' The ASSASSIN sends ' ~ outcome.discarded | series ~ ' to the discard.' if outcome.discarded else '' }}{{
            ' ' ~ outcome.wounded | series ~ ' flips to wounded, and her benefit pays ' ~ (turn.coins - turn.defense[-1].purse) | plural('coin') ~ '.' if outcome.wounded else '' }}{{
            ' ' ~ outcome.slain | series ~ ' was already wounded, so she dies.' if outcome.slain else '' }}
          size: 10.3
        - {include: subheading, with: {words: "Cleanup"}}
        - text: >-
            Defenders on the table return to hand.
            {{ outcome.staying | series ~ ' stays, and will strike again.' if outcome.staying else 'The attacker that killed goes to the biohazard, its resistance card goes back, and a new villager is dealt.' }}
            The Apothecary goes down to 7 cards, and has **{{ turn.coins | plural('coin') }}.**
          size: 10.3
