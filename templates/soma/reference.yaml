use: [common/guide, soma/parts, common/sheets, common/sources,
      common/rulebook, soma/rules-cards, soma/rules-turn, soma/worked-game, soma/rules-back]

let:
  accent: pestilence_hue
  kind_names: {apothecary: "Healers", pestilence: "Attackers", resistance: "Resistance cards", villager: "Villagers",
               pregnant-villager: "Pregnant Villager", allergic-villager: "Allergic Villager", altruist: "Altruist",
               enchantment: "Enchantments", study-cover: "Study covers"}

sections:
  - title: Print guide
    flow:
      - include: print-part
      - {text: "Print every file on {{ printing.paper }} paper at **100%** or **Actual size**, never “Fit to page”. A card should measure 63.5 × 88.9 mm. Card stock of 200 g/m² or more suits the {{ 'pieces, and 120 g/m² the cards, which are folded double' if printing.layout == 'gutterfold' else 'cards and pieces' }}; plain paper does for the rest.", after: 3}
      - rows: file in files | selectattr('pages')
        table:
          - {head: File, text: "**{{ file.name }}**", share: 1.1}
          - {head: Pages, text: "{{ file.pages }}", share: 0.5}
          - {head: What it holds, text: "{{ file.about }}", share: 5}
        let:
          files:
            - {name: "cards.pdf", pages: "{{ printing.pages.cards }}", about: "{{ 'The cards that differ from your earlier print.' if printing.partial else 'The cards that this deck adds or changes.' if game.overlay and not printing.whole else 'Every card. This is the one file that you cannot play without.' }}"}
            - {name: "reminders.pdf", pages: "{{ printing.pages.reminders }}", about: "Rule reminders, to keep by the board."}
            - {name: "pieces.pdf", pages: "{{ printing.pages.pieces }}", about: "{{ 'The coins and cubes that differ.' if printing.partial else 'Coins and cubes, if you have none of your own.' }}"}
            - {name: "board.pdf", pages: "{{ printing.pages.board }}", about: "Optional. Cut each sheet on its dashed lines, and glue it over its neighbors so that the targets meet."}
        style: cell
        head_style: head
        stripe: stripe
        rule: accent
      - {if: printing.kinds, include: heading, with: {words: "Where the cards are"}}
      - rows: row in printing.kinds
        table:
          - {head: Kind, text: "{{ kind_names[row.kind] }}", share: 1.6}
          - {head: Cards, text: "{{ row.cards }}", share: 0.6}
          - {head: Pages of cards.pdf, text: "{{ row.pages }}", share: 4.4}
        style: cell
        head_style: head
        stripe: stripe
        rule: accent
      - {if: printing.files, include: heading, with: {words: "Cutting and joining"}}
      - include: print-cuts
      - include: print-backs
      - if: printing.layout == 'fronts' and 'cards' in printing.files
        text: >-
          **Villagers are two-sided.** Each wounded side is printed right after its healthy side. Glue the two back to back with both
          names at the top, or slide them into one clear sleeve. Other cards have no printed back, so use opaque sleeves or stock.
          For printed backs, build again with *--layout duplex* or *--layout gutterfold*.
      - {include: heading, with: {words: "What to bring"}}
      - {text: "**{{ numbers.turns + 16 }} coins** or so: {{ numbers.turns }} for the turn track, and the rest as a supply that never runs out.", bullet: "[[coin]]", indent: 5, after: 1}
      - {text: "**{{ deck.cubes }} cubes** for the resistance cards, and one spare. Beads or dried beans will do.", bullet: "[[cube]]", indent: 5, after: 1}
      - {include: heading, with: {words: "About this deck"}}
      - text: >-
          The rules are those of the second edition. Its rulebook shows few card faces, so most cures, and all art and text, are a
          reconstruction and not the publisher’s. The cures follow US practice of 2021 for a susceptible strain. They are
          model-labelled, and no clinician has checked them. A card lists good choices, not every drug that works; a dagger (†)
          marks a cure that the rulebook plays but that is not recommended today.

  - {title: How to play, columns: 2, one_page: true, lead: [{include: opening}], flow: [{include: overview}]}
  - {title: The cards, one_page: true, flow: [{include: fighting-cards}]}
  - {title: More cards, one_page: true, flow: [{include: other-cards}]}
  - {title: Setup, columns: 2, one_page: true, lead: [{include: table}], flow: [{include: setup}]}
  - {title: The turn, columns: 2, one_page: true, lead: [{include: phase-strip}], flow: [{include: planning}]}
  - {title: "The turn, continued", columns: 2, one_page: true, lead: [{include: two-defenders}], flow: [{include: battle}]}
  - for: turn in worked.turns
    title: "A worked game: turn {{ index + 1 }}"
    columns: 2
    one_page: true
    lead: [{include: worked-table}]
    flow: [{include: worked-steps}]
  - {title: Special cards, one_page: true, flow: [{include: special-cards}]}
  - {title: Other ways to play, columns: 2, one_page: true, flow: [{include: modes}]}
  - {title: Common questions, columns: 2, one_page: true, flow: [{include: common-questions}]}
  - {title: Glossary, columns: 2, one_page: true, flow: [{include: glossary}]}

  - title: Families and mutations
    flow:
      - rows: family in deck.families
        table:
          - {head: Sigil, text: "[[sigil:{{ family.colour }}]] **{{ family.colour }}**", share: 1.1}
          - {head: Family, text: "{{ 'Macrolide / Lincosamide' if family.colour == 'gray' else (family.family or 'no family') | capitalize }}", share: 1.8}
          - {head: Healers, text: "{{ family.healers | join(', ') }}", share: 4.2, style: list-cell}
          - {head: Resistance card (cubes), text: "{{ family.resistance | join('\n') or 'none' }}", share: 2.1, style: list-cell}
        style: cell
        head_style: head
        stripe: stripe
        rule: accent
        after: 3
      - {if: deck.lineages, text: The mutation tree, style: heading, before: 4, after: 0.5, keep: true, bookmark: The mutation tree}
      - {if: deck.lineages, text: "Killing an attacker gives Pestilence the Mutant that it points to. An arrow is a rule of the game: in life, species pass on genes but do not become one another.", size: 8.5, colour: quiet, after: 2.5, keep: true}
      # A family too large to draw is listed.
      - for: lineage in deck.lineages
        if: lineage.columns > 4 or lineage.rows > 18
        after: 4
        blocks: [{for: cell in lineage.nodes, if: cell.card.mutations, text: "**{{ cell.card.name }}** → {{ cell.card.mutations | series('or') }}", size: 8.5}]
      - for: lineage in deck.lineages
        if: lineage.columns <= 4 and lineage.rows <= 18
        let: {pitch: "{{ (width + 16) / max(lineage.columns, 3) }}", node: pitch - 16}
        height: lineage.rows * 11 - 2
        after: 4
        figure:
          - for: arrow in lineage.arrows
            let: {x: "{{ arrow.start[0] * pitch + node }}", y: "{{ arrow.start[1] * 11 + 4.5 }}", end_x: "{{ arrow.end[0] * pitch - 2.2 }}", end_y: "{{ arrow.end[1] * 11 + 4.5 }}"}
            group:
              - {path: "M{{ x }} {{ y }}H{{ end_x - 13 }}C{{ end_x - 4 }} {{ y }} {{ end_x - 9 }} {{ end_y }} {{ end_x }} {{ end_y }}", stroke: quiet, line_width: 0.4}
              - {path: "M{{ end_x - 0.3 }} {{ end_y - 1.2 }}l2.3 1.2 -2.3 1.2z", fill: quiet}
          - for: cell in lineage.nodes
            let: {hue: "{{ class_hues[cell.card.class] }}"}
            at: [cell.column * pitch, cell.row * 11]
            group:
              - {rect: [0, 0, node, 9], radius: 4.5, fill: "{{ hue if cell.card.final_boss else mix(hue, white, 0.9) }}", stroke: hue, line_width: 0.35}
              - {circle: [4.5, 4.5, 3.2], fill: "{{ white if cell.card.final_boss else hue }}"}
              - {text: "{{ cell.card.class[0] | upper }}", box: [1.5, 1.5, 6, 6], font: title, size: 11, align: centre, colour: hue if cell.card.final_boss else white}
              - {text: "{{ cell.card.name }}", box: [9.2, 0.3, node - 11, 8.4], bold: true, size: 9, leading: 1, colour: white if cell.card.final_boss else ink}
              - {if: cell.card.final_boss, icon: crown, at: [node - 7.5, 2.2], size: 4.6, colour: gold}

  - title: What cures this bug
    flow:
      - {text: "† Dated. ‡ ESCAPE ARTIST: it takes a reward, or two colors together.", style: small, after: 1}
      - rows: attacker in deck.attackers
        table:
          - {head: Attacker, text: "**{{ attacker.name }}**{{ '‡' if attacker.powers | selectattr('name', 'escape artist') else '' }}", share: 1.45}
          - {head: Rewards, text: "{{ attacker.marks | selectattr('reward') | names }}", share: 1.9, style: list-cell, bold: true}
          - {head: Other cures, text: "{{ attacker.marks | selectattr('cure') | names }}", share: 4.4, style: list-cell}
          - {head: DUO, text: "{{ attacker.duo | join(' + ') }}", share: 1.25, style: list-cell}
        style: cell
        head_style: head
        stripe: stripe
        rule: accent

  - title: What does this drug cover
    flow:
      - {text: "† Dated. Only what the cards list: a drug may cover more.", style: small, after: 1}
      - rows: healer in deck.healers
        table:
          - {head: Sigil, text: "[[sigil:{{ healer.colour }}]] {{ healer.number }}", share: 0.55}
          - {head: Healer, text: "**{{ healer.name }}**", share: 1.9}
          - {head: With a reward, text: "{{ healer.marks | selectattr('reward') | names }}", share: 2.4, style: list-cell, bold: true}
          - {head: Also cures, text: "{{ healer.marks | selectattr('cure') | names }}", share: 4.1, style: list-cell}
        style: cell
        head_style: head
        stripe: stripe
        rule: accent

  - {title: Sources of the cures, flow: [{include: sources}]}

  - title: Index of cards
    columns: 3
    flow:
      - rows: card in deck.cards
        table:
          - {head: Card, text: "{{ card.name }}", share: 1.75}
          - head: Kind
            text: "{{ card.class if card.kind == 'pestilence' else card.sigil if card.kind == 'apothecary' else 'villager' if 'villager' in card.kind else 'study' if card.kind == 'study-cover' else card.kind }}"
            colour: quiet
        style: list-cell
        head_style: head
        stripe: stripe
        rule: accent

  - if: deck.quiz
    title: Study quiz
    columns: 3
    one_page: true
    lead: [{text: "Which of the four drugs treats the infection? The other three cannot work on it. Most cures in this deck are reconstructed.", style: intro, after: 4}]
    flow: [{include: quiz-questions}]

  - if: deck.quiz
    title: Answer key
    one_page: true
    columns: 2
    flow: [{include: quiz-answers}]
