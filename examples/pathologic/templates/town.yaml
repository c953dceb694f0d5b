# The map, 740 by 400. Every quarter, street and bridge comes from the deck's quarters.
use: [look]

let:
  steppe_ground: "#faf2d6"
  outer_ground: "#f1e2c6"
  inner_ground: "#fffbf0"
  water: "#e0eaeb"
  ripple: "#7c9ba3"

parts:
  water:
    - fill: water
      stroke: ripple
      line_width: 0.6
      path: >-
        M469,35 462,16 461,3 450,3 450,10 451,18 458,37 456,41 453,60 453,76 451,94 451,109 449,121 451,136 454,142
        463,149 476,153 497,164 512,168 513,192 511,223 512,244 507,248 497,251 487,257 476,261 452,264 448,266
        445,273 449,290 450,300 347,300 348,291 347,275 344,269 341,267 322,262 299,251 282,241 286,209 285,194
        287,176 286,167 291,166 319,156 342,144 344,140 346,124 345,108 348,79 354,48 352,42 351,41 359,20 360,11
        360,3 349,3 348,17 341,39 336,45 330,76 327,107 328,123 328,131 312,140 305,142 285,149 274,150 269,153
        267,159 269,176 267,194 268,208 263,245 263,249 267,254 291,267 315,279 330,283 329,300 155,300 94,240 52,250
        30,262 14,262 3,267 3,398 50,400 80,398 110,399 140,397 170,398 230,396 290,399 320,400 350,398 380,400
        410,398 530,397 560,400 620,396 650,399 680,399 737,398 737,223 712,232 684,236 660,228 630,232 600,300
        468,300 466,281 480,278 494,273 504,268 516,263 528,255 530,250 529,224 531,192 530,160 527,154 523,152
        504,148 484,137 473,134 468,130 467,122 469,110 469,95 471,78 471,62 474,43 472,36z
    - stroke: ripple
      line_width: 0.5
      path: >-
        M341 51q1.5 -2 3 0t3 0 M339 61q1.5 -2 3 0t3 0 M337 72q1.5 -2 3 0t3 0 M336 83q1.5 -2 3 0t3 0 M333 105q1.5 -2 3
        0t3 0 M334 116q1.5 -2 3 0t3 0 M334 127q1.5 -2 3 0t3 0 M333 137q1.5 -2 3 0t3 0 M323 142q1.5 -2 3 0t3 0 M313
        148q1.5 -2 3 0t3 0 M292 155q1.5 -2 3 0t3 0 M282 158q1.5 -2 3 0t3 0 M273 160q1.5 -2 3 0t3 0 M274 171q1.5 -2 3
        0t3 0 M274 182q1.5 -2 3 0t3 0 M274 193q1.5 -2 3 0t3 0 M274 204q1.5 -2 3 0t3 0 M273 215q1.5 -2 3 0t3 0 M272
        226q1.5 -2 3 0t3 0 M270 237q1.5 -2 3 0t3 0 M270 247q1.5 -2 3 0t3 0 M280 252q1.5 -2 3 0t3 0 M289 258q1.5 -2 3
        0t3 0 M299 263q1.5 -2 3 0t3 0 M309 267q1.5 -2 3 0t3 0 M319 272q1.5 -2 3 0t3 0 M330 274q1.5 -2 3 0t3 0 M336
        281q1.5 -2 3 0t3 0 M336 292q1.5 -2 3 0t3 0 M335 303q1.5 -2 3 0t3 0 M335 314q1.5 -2 3 0t3 0 M335 336q1.5 -2 3
        0t3 0 M334 347q1.5 -2 3 0t3 0 M332 358q1.5 -2 3 0t3 0 M461 46q1.5 -2 3 0t3 0 M460 57q1.5 -2 3 0t3 0 M459
        68q1.5 -2 3 0t3 0 M459 79q1.5 -2 3 0t3 0 M458 89q1.5 -2 3 0t3 0 M457 100q1.5 -2 3 0t3 0 M457 111q1.5 -2 3 0t3
        0 M455 122q1.5 -2 3 0t3 0 M457 133q1.5 -2 3 0t3 0 M464 141q1.5 -2 3 0t3 0 M475 144q1.5 -2 3 0t3 0 M484 149q1.5
        -2 3 0t3 0 M494 154q1.5 -2 3 0t3 0 M504 158q1.5 -2 3 0t3 0 M515 160q1.5 -2 3 0t3 0 M518 169q1.5 -2 3 0t3 0
        M519 180q1.5 -2 3 0t3 0 M519 191q1.5 -2 3 0t3 0 M518 202q1.5 -2 3 0t3 0 M518 213q1.5 -2 3 0t3 0 M517 224q1.5
        -2 3 0t3 0 M517 235q1.5 -2 3 0t3 0 M518 246q1.5 -2 3 0t3 0 M511 254q1.5 -2 3 0t3 0 M501 258q1.5 -2 3 0t3 0
        M491 263q1.5 -2 3 0t3 0 M481 267q1.5 -2 3 0t3 0 M471 270q1.5 -2 3 0t3 0 M460 272q1.5 -2 3 0t3 0 M452 275q1.5
        -2 3 0t3 0 M455 285q1.5 -2 3 0t3 0 M456 296q1.5 -2 3 0t3 0 M457 307q1.5 -2 3 0t3 0 M457 318q1.5 -2 3 0t3 0
        M457 329q1.5 -2 3 0t3 0 M457 340q1.5 -2 3 0t3 0 M455 351q1.5 -2 3 0t3 0 M453 362q1.5 -2 3 0t3 0
  street:
    - {rect: [-8, -4, 16, 8], radius: 4, fill: white, stroke: ink, line_width: 0.7}
    - part: both-ways
  bridge:
    - {path: M-11 -6.5Q0 -3 11 -6.5V6.5Q0 3 -11 6.5z, fill: white}
    - {path: M-11 -6.5Q0 -3 11 -6.5M11 6.5Q0 3 -11 6.5, stroke: ink, line_width: 1.7}
    - {path: M-10 -5.5V5.5M-8 -5V5M8 -5V5M10 -5.5V5.5, stroke: ink, line_width: 0.4}
    - part: both-ways
  both-ways:
    - {path: M-6.2 0L-2.4 -2.6V-.8H2.4V-2.6L6.2 0 2.4 2.6V.8H-2.4V2.6z, fill: rust}

  # `weight` thickens the lines and crossings of a small copy.
  town:
    # The water and the other quarters cover all of this fringe but what faces the Steppe.
    - for: quarter in deck.quarter | selectattr('steppe')
      at: quarter.at
      group: [{path: "{{ quarter.outline }}", stroke: rust, line_width: 5, dash: 8}]
    - part: water
    - for: quarter in deck.quarter
      at: quarter.at
      group: [{path: "{{ quarter.outline }}", fill: outer_ground if quarter.steppe else inner_ground, stroke: ink, line_width: 1.1 * weight}]
    - for: quarter in deck.quarter
      group:
        - for: other in quarter.neighbours
          if: other.number > quarter.number
          part: "{{ 'bridge' if other.name in quarter.bridges | map('name') else 'street' }}"
          at: ["{{ (quarter.at[0] + other.at[0]) / 2 }}", "{{ (quarter.at[1] + other.at[1]) / 2 }}"]
          rotate: "{{ angle(other.at[0] - quarter.at[0], other.at[1] - quarter.at[1]) }}"
          scale: weight
