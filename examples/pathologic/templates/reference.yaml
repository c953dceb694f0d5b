# The rulebook, page by page. The rules themselves are under `reference` in cards.yaml.
use: [common/guide, character, rulebook/look, rulebook/cover, rulebook/components, rulebook/setup, rulebook/worked-round, rulebook/questions]

let:
  rulings: "Rulings for this edition"
  contents:
    - {kind: "doomed", name: "Doomed cards", look: "A portrait, with a Doctor’s symbol and a resource."}
    - {kind: "recipe", name: "Recipes", look: "Ten each for the [[flask]] Bachelor, the [[horns]] Haruspex and the [[candle]] Pretender."}
    - {kind: "strain", name: "Strains", look: "Small cards with a black heading and a [[fly]] fly."}
    - {kind: "mission", name: "Missions", look: "Small cards with a quarter’s number."}
    - {kind: "profile", name: "Profiles", look: "Tall cards that show all the Confidants."}
    - {kind: "doctor", name: "Doctor tokens", look: "Round, with two faces."}
    - {kind: "confidant", name: "Confidant tokens", look: "Square, with two faces."}
    - {kind: "resource", name: "Resources", look: "[[coin]] coins, [[secret]] secrets and [[key]] keys."}
    - {kind: "victory", name: "Victory tokens", look: "Round, with a Doctor’s symbol."}
    - {kind: "pact", name: "Pact tokens", look: "Six-sided, with a Doctor’s symbol."}
    - {kind: "siege", name: "Siege marker", look: "Large and round, with a [[skull]] skull."}

sections:
  - {title: Rulebook, one_page: true, flow: [{include: cover}]}
  - {title: The cards, one_page: true, flow: [{include: cards}]}
  - {title: The map and tokens, one_page: true, flow: [{include: other-parts}]}
  - {title: Setting up, one_page: true, flow: [{include: setup}]}

  - title: How to play
    columns: 2
    flow:
      - for: section in deck.reference
        if: section.title not in ['The aim', 'Setting up', rulings]
        together: section.title != 'Sieges'
        blocks: [{include: rules}]

  - {title: "A worked round: the Plague", one_page: true, flow: [{include: worked-plague}]}
  - {title: "A worked round: the Doctors", one_page: true, flow: [{include: worked-doctors}]}

  - title: Common questions
    columns: 2
    one_page: true
    flow:
      - include: common-questions
      - {for: "section in deck.reference | selectattr('title', rulings)", together: true, blocks: [{include: rules}]}

  - {title: Glossary, columns: 2, one_page: true, flow: [{include: glossary}]}

  - title: Making the game
    one_page: true
    flow:
      - {text: "Print on {{ printing.paper }} paper at **100%** or **Actual size**. A recipe should measure 63.5 × 88.9 mm.", after: 2}
      - {include: print-part}
      - {include: print-backs}
      - rows: file in files | selectattr('pages')
        let:
          files:
            - {name: "cards.pdf", pages: "{{ printing.pages.cards }}", about: "The Doomed, recipes, strains, missions and profiles, on stock that does not show through."}
            - {name: "pieces.pdf", pages: "{{ printing.pages.pieces }}", about: "The tokens, on card stock. Print its sheet of Chronicles on plain paper, once for each game."}
            - {name: "board.pdf", pages: "{{ printing.pages.board }}", about: "74 × 50 cm. Cut on the dashed lines, and glue each sheet over the one before."}
            - {name: "reminders.pdf", pages: "{{ printing.pages.reminders }}", about: "One for the Plague, and one for each Doctor."}
        table:
          - {head: File, text: "**{{ file.name }}**", share: 1.1}
          - {head: Pages, text: "{{ file.pages }}", share: 0.5}
          - {head: "{{ 'What differs, among' if printing.partial else 'What it holds' }}", text: "{{ file.about }}", share: 6}
        style: cell
        head_style: head
        stripe: paper
        rule: ink
      - {include: heading, with: {words: "Quarantine without stands"}}
      - text: >-
          Each Doctor and Confidant has a white face and a black, barred one. Glue the two back to back, unless you have printed both
          sides of the sheet. **Black side up is in quarantine. White side up is out.**
      - if: deck.confidant
        before: 2
        height: 24
        figure:
          - for: "shut in [true, false]"
            at: [width / 2 - 70 + index * 75, 1]
            group:
              - {part: confidant, with: {card: "{{ deck.confidant[0] }}", width: 22, height: 22}}
              - {rect: [0, 0, 22, 22], stroke: ink}
              - {text: "{{ 'Cannot move. Only a completed Siege kills.' if shut else 'Can move, and complete missions. Any infection kills.' }}", box: [25, 0, 40, 22]}
      - {include: heading, with: {words: "What you should have"}}
      - rows: item in contents
        table:
          - {head: Number, text: "**{{ deck[item.kind] | copies }}**", share: 0.6}
          - {head: What, text: "{{ item.name }}", share: 2}
          - {head: How to know it, text: "{{ item.look }}", share: 5}
        style: cell
        head_style: head
        stripe: paper
        rule: ink
      - {include: heading, with: {words: "About this edition"}}
      - text: >-
          The rules and the counts are the rulebook’s, in new words. It gives no card’s text, no Confidant’s or quarter’s name, and
          little of the map. So those, and all the art, were made up by a language model and are not the publisher’s. They have not been
          play-tested for balance.
