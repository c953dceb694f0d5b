# yaml-language-server: $schema=pnp.schema.json
#
# Your cards for Defenders of Soma. The ones below are examples: edit or delete them.
#   pnp check cards.yaml      finds mistakes
#   pnp build cards.yaml      prints what is new or changed
#   pnp simulate cards.yaml   plays your deck, and says which side it favors
#   pnp list --game soma      shows the cards that you can name
# Indent with spaces. Put "quotes" around text that holds a colon. A line that starts with # is a comment.

format: 1
extends: soma

cards:
  # A bug. Copy these lines for each one of your own.
  - name: Morganella
    kind: pestilence
    class: opportunist              # provoker, opportunist or mutant
    organism: Morganella morganii   # for the art, and to check that the cures make sense
    abilities: [escape artist]      # optional
    cures: [Meropenem, Ertapenem, Ciprofloxacin, Gentamicin]   # names, or a family: any red
    rewards: [Cefepime]             # cures that also earn a coin
    flavor: A quiet gut dweller that climbs urinary catheters.

  # An antibiotic.
  - name: Cephalexin
    kind: apothecary
    sigil: light blue               # its family's color; it gets the next free number
    drug: cephalexin
    occupation: researcher          # optional: researcher, teacher, guardian, or mercenary with a cost
    skill: {pay: 1, draw: 2}
    treats: [Strep pyogenes]        # these bugs gain its banner
    flavor: The village healer, trusted with skin infections and taken by mouth.

# New values for cards of the game. A list replaces the whole list.
change:
  Doripenem: {cost: 2}

# Cards that you don't want.
remove: [Brucella]
