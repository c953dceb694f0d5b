# The plain reference sheet.
use: [plain/sheets]

sections:
  - let: {has_table: "{{ deck.reference | selectattr('rows') }}"}
    title: "{{ game.title }}"
    # A table has the whole width of the page. Text alone reads better in two columns.
    columns: 1 if has_table else 2
    flow:
      - for: entry in deck.reference
        blocks:
          - {text: "{{ entry.title }}", style: heading, before: 6, after: 1.6, keep: true, bookmark: "{{ entry.title }}"}
          - {include: entry, with: {size: 10}}
