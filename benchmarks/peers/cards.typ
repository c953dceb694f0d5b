#let (width, height) = (63.5mm, 88.9mm)
#let ink = rgb("#22303c")
#let colours = (
  red: rgb("#c0392b"), orange: rgb("#d9730d"), green: rgb("#2e7d32"), blue: rgb("#1f5fa8"),
  purple: rgb("#6c3f99"), gray: rgb("#6b7280"), pink: rgb("#c2477f"), black: rgb("#1b1b1b"),
)

#let cut-marks = for step in range(4) {
  for y in (11.15mm, 282.45mm) {
    place(dx: 9.75mm + step * width, dy: y, line(length: 3.4mm, angle: 90deg, stroke: 0.12mm))
  }
  for x in (5.75mm, 200.85mm) {
    place(dx: x, dy: 15.15mm + step * height, line(length: 3.4mm, stroke: 0.12mm))
  }
}

#set page("a4", margin: (x: 9.75mm, top: 15.15mm, bottom: 15mm), background: cut-marks)
// Typst is spared the kerning and ligatures that pnp does.
#set text(font: "Fira Sans", size: 9pt, fill: ink, kerning: false, ligatures: false)
#set par(leading: 12pt - 0.689 * 9pt)

#let at(x, y, body) = place(dx: x * 1mm, dy: y * 1mm, body)
#let bold(size, fill, words) = text(size, fill, weight: "bold", words)
#let frame = {
  at(2, 2, rect(width: 59.5mm, height: 84.9mm, radius: 3mm, fill: rgb("#fbf7ee"), stroke: 0.5mm + ink))
  at(4, 4, rect(width: 55.5mm, height: 10mm, radius: 1.5mm, fill: ink))
}
#let badge(width, height, radius, fill, body) = block(
  width: width, height: height, radius: radius, fill: fill, align(center + horizon, body),
)

#let face(card) = block(width: width, height: height, {
  frame
  at(6, 7.78, bold(10pt, white, card.name))
  at(51, 5.5, badge(7mm, 7mm, 3.5mm, rgb("#f2c14e"), bold(10pt, ink, card.cost)))
  at(5, 17.53, text(8pt, rgb("#5b6670"), card.type_line))
  at(5, 24.02, block(width: 53.5mm)[#bold(9pt, ink, card.keyword) #card.text])
  for (index, (colour, strength)) in card.colours.split(", ").zip(card.strengths.split(", ")).enumerate() {
    at(5 + 11 * index, 73, badge(9.5mm, 11mm, 1mm, colours.at(colour), bold(12pt, white, strength)))
  }
})

#for sheet in csv("cards.csv", row-type: dictionary).chunks(9) {
  page(grid(columns: 3, ..sheet.map(face)))
}
