use: [sheets]

let:
  files:
    - {name: "cards", about: "The Doomed, recipes, strains, missions and profiles. Use card stock."}
    - {name: "pieces", about: "The tokens, on card stock. Its last page is the Chronicles: print one on plain paper for each game."}
    - {name: "board", about: "Cut each sheet on its dashed lines, and glue it over the one before so that the targets meet. It makes 74 × 50 cm."}
    - {name: "reminders", about: "One for the Plague, and one for each Doctor."}

sections:
  - title: How to play
    columns: 2
    flow:
      - for: section in deck.reference
        blocks:
          - {include: heading, with: {words: section.title}}
          - {if: section.text, text: "{{ section.text }}", after: 1.4}
          - {for: step in section.steps, text: "{{ step }}", bullet: "**{{ index + 1 }}**", bullet_colour: rust, indent: 4.5, after: 1.4}
          - {for: point in section.points, text: "{{ point }}", bullet: "[[dot]]", bullet_colour: rust, indent: 4.5, after: 1.4}

  - title: Making the game
    one_page: true
    flow:
      - {text: "Print on {{ printing.paper }} paper at **100%** or **Actual size**. A recipe should measure 63.5 × 88.9 mm.", after: 2}
      - rows: file in files
        table:
          - {head: File, text: "**{{ file.name }}.pdf**", share: 1.1}
          - {head: Pages, text: "{{ printing.pages[file.name] }}", share: 0.5}
          - {head: What it holds, text: "{{ file.about }}", share: 6}
        style: cell
        head_style: head
        stripe: paper
        rule: ink
      - {include: heading, with: {words: "Quarantine without stands"}}
      - text: >-
          Each Doctor and Confidant has a white face and a black, barred one. Glue the two back to back, unless you have printed both
          sides of the sheet. **Black side up is in quarantine. White side up is out.** The Doomed, the strains and the missions are
          hidden or drawn blind, so print them on stock that does not show through.
      - {include: heading, with: {words: "The Confidants"}}
      - rows: who in deck.confidant
        table:
          - {head: Confidant, text: "**{{ who.name }}**, the {{ who.trade }}"}
          - {head: Supports, text: "[[{{ who.doctor.symbol }}]] {{ who.doctor.name }}"}
          - {head: Holds, text: "[[{{ who.resource.symbol }}]] {{ who.resource.name }}"}
        style: cell
        head_style: head
        stripe: paper
        rule: ink
      - {include: heading, with: {words: "About this edition"}}
      - text: >-
          The rules and the counts are the rulebook's, in new words. It gives no card's text, no Confidant's or quarter's name, and
          little of the map. So those, and all the art, were made up by a language model and are not the publisher's. They have not been
          play-tested for balance.
