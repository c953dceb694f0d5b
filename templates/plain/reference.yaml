# The plain reference sheet.
use: [common/figures, plain/sheets]

sections:
  # Sections run on, as far as the next that asks for a new page.
  - for: run in deck.reference | map('run') | unique or [0]
    let:
      entries: deck.reference | selectattr('run', run)
      has_table: entries | selectattr('rows')
      has_key: entries | map('show') | flatten | selectattr('callouts')
    title: "{{ game.title }}"
    # A table or a labelled card has the whole width of the page. Text alone reads better in two columns.
    columns: 1 if has_table or has_key else 2
    flow:
      - for: entry in entries
        blocks:
          - {text: "{{ entry.title }}", style: heading, before: 6, after: 1.6, keep: true, bookmark: "{{ entry.title }}"}
          - {include: entry, with: {size: 10}}
          - {for: shown in entry.show, if: shown.callouts, include: labelled, with: {room: [60, 70], size: 10}}
          - {include: gallery, with: {cards: "{{ entry.show | rejectattr('callouts') }}", room: [40, 52]}}
