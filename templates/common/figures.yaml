# A game's own cards in its reference sheets. The template that uses these sets `accent`.
snippets:
  # `shown` has a `name`, and may have `side`, `rotate`, `original`, `caption` and `callouts`, each with its `text`.
  # The card is fitted into `room`, which is [width, height], and its key stands beside it in type of `size`.
  labelled:
    - widths: ["{{ room[0] + 14 }}"]
      gap: 3
      let:
        callouts: shown.callouts if 'callouts' in shown else []
        rim: 7 if callouts | selectattr('from', 'top', 'bottom') else 0
      before: 2
      after: 4
      beside:
        - height: room[1] + 2 * rim
          figure:
            - show: "{{ shown.name }}"
              side: "{{ shown.side if 'side' in shown else 'front' }}"
              rotate: shown.rotate if 'rotate' in shown else 0
              original: shown.original if 'original' in shown else false
              box: [7, rim, "{{ room[0] }}", "{{ room[1] }}"]
              callouts: callouts
              colour: accent
        - blocks:
            - {if: "'caption' in shown and shown.caption", text: "{{ shown.caption }}", size: size, after: 1.8}
            - {include: key}

  # The numbered `text` of each of `callouts`, in type of `size`.
  key:
    - for: callout in callouts
      widths: [4.2]
      gap: 1.8
      after: 1.3
      let: {number: index + 1}
      beside:
        - height: 4.2
          figure:
            - {circle: [2.1, 2.1, 2.1], fill: accent}
            - {text: "{{ number }}", box: [0, 0, 4.2, 4.2], size: 7.5, bold: true, colour: "#ffffff", align: centre, leading: 1}
        - {text: "{{ callout.text }}", size: size}

  # Each of `cards`, which are like `shown`, fitted into `room`, in as many rows as they need.
  gallery:
    - for: row in cards | batch(max(1, floor((width + 4) / (room[0] + 4))))
      height: room[1] + (9 if row | selectattr('caption') else 0)
      before: 2
      after: 3
      # A last row does not stray into the next column alone, if any column can hold two.
      keep: room[1] <= 55 and index == ceil((cards | length) / max(1, floor((width + 4) / (room[0] + 4)))) - 2
      figure:
        - for: shown in row
          at: ["{{ index * (room[0] + 4) }}", 0]
          group:
            - show: "{{ shown.name }}"
              side: "{{ shown.side if 'side' in shown else 'front' }}"
              rotate: shown.rotate if 'rotate' in shown else 0
              original: shown.original if 'original' in shown else false
              box: [0, 0, "{{ room[0] }}", "{{ room[1] }}"]
            - {if: "'caption' in shown and shown.caption", text: "{{ shown.caption }}", box: [0, "{{ room[1] + 1 }}", "{{ room[0] }}", 8], size: 8, leading: 1.15, align: centre, valign: top}
