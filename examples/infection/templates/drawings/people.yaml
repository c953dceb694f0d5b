# Drawings for Lab Personnel, each 80 by 80.
use: [drawings/props]

parts:
  amanda-brown:
    - {path: M60 25A5.7 5.7 0 0 1 57.7 34.3A5.7 5.7 0 0 1 51.4 41.5A5.7 5.7 0 0 1 42.4 44.9A5.7 5.7 0 0 1 32.9 43.7A5.7 5.7 0 0 1 25 38.3A5.7 5.7 0 0 1 20.6 29.8A5.7 5.7 0 0 1 20.6 20.2A5.7 5.7 0 0 1 25 11.7A5.7 5.7 0 0 1 32.9 6.3A5.7 5.7 0 0 1 42.4 5.1A5.7 5.7 0 0 1 51.4 8.5A5.7 5.7 0 0 1 57.7 15.7A5.7 5.7 0 0 1 60 25z, fill: "#2c2230"}
    - {part: scientist, with: {skin: "#a86d45", shirt: violet}}
    - {path: M30.5 28.5Q33.5 26.6 36.5 28M43.5 28Q46.5 26.6 49.5 28.5, stroke: ink}
    - {path: M25.5 29Q23 11 40 11T54.5 29Q51 20 40 19.5T25.5 29z, fill: "#2c2230"}
    - {path: M25 24Q27 12 40 12T55 24Q50 16.5 40 16.5T25 24z, fill: amber, line_width: 0.8}
    - {path: M35.5 43Q38 41.6 40 42.5Q42 41.6 44.5 43Q40 48 35.5 43z, fill: "#b3384f", line_width: 0.6}
    - {circle: [25, 40, 2.6], stroke: amber, line_width: 1.2}
    - {circle: [55, 40, 2.6], stroke: amber, line_width: 1.2}
    - at: [60, 72]
      rotate: 12
      group:
        - {rect: [-9, -11, 18, 24], radius: 1.5, fill: wood}
        - {rect: [-6.5, -8, 13, 20], fill: white}
        - {rect: [-3.5, -13, 7, 4], radius: 1, fill: steel}
        - {path: M-4-3h8M-4 1h8M-4 5h5, stroke: slate, line_width: 0.8}
    - {ellipse: [49, 72, 6, 8], fill: "#a86d45"}

  eugene-monroe:
    - {path: M30.5 26A3.4 3.4 0 0 1 27.8 30.8A3.4 3.4 0 0 1 22.2 30.8A3.4 3.4 0 0 1 19.5 26A3.4 3.4 0 0 1 22.2 21.2A3.4 3.4 0 0 1 27.8 21.2A3.4 3.4 0 0 1 30.5 26z, fill: "#dfe3e6"}
    - {path: M60.5 26A3.4 3.4 0 0 1 57.8 30.8A3.4 3.4 0 0 1 52.2 30.8A3.4 3.4 0 0 1 49.5 26A3.4 3.4 0 0 1 52.2 21.2A3.4 3.4 0 0 1 57.8 21.2A3.4 3.4 0 0 1 60.5 26z, fill: "#dfe3e6"}
    - {part: scientist, with: {skin: "#f6cfae", shirt: "#8fd07a"}}
    - {path: M30.5 28.5Q33.5 26.6 36.5 28M43.5 28Q46.5 26.6 49.5 28.5, stroke: slate}
    - {path: M26 36Q29 42 33 40Q37 38.5 40 40Q43 38.5 47 40Q51 42 54 36Q55 55 40 56Q25 55 26 36z, fill: "#dfe3e6"}
    - {path: M34 20Q40 18 46 20M36 23Q40 22 44 23, line_width: 0.5}
    - {path: M36 44Q40 49 44 44z, fill: "#b3384f", line_width: 0.8}
    - {circle: [33.5, 33, 4.8]}
    - {circle: [46.5, 33, 4.8]}
    - {path: M38.3 32.5h3.4M28.7 32.5L26 31.5M51.3 32.5L54 31.5}
    - {path: M40 61L34 58V64L46 58V64z, fill: coral, line_width: 0.8}
    - {part: flask, at: [66, 77], scale: 0.9, with: {tint: leaf}}
    - {ellipse: [58, 75, 14, 6], fill: "#f6cfae"}
    - {circle: [67, 50, 1.6], fill: leaf, line_width: 0.6}
    - {circle: [64, 45, 1.1], fill: leaf, line_width: 0.6}

  robert-foster:
    - {part: scientist, with: {skin: "#e9b98a", shirt: "#ec8a35"}}
    - {path: M30.5 28.5Q33.5 26.6 36.5 28M43.5 28Q46.5 26.6 49.5 28.5, stroke: "#8a4a26"}
    - {path: M25.5 31Q22 14 30 11L31 7L36 9L40 5L44 8.5L50 7L50 11Q58 15 54.5 31L52 23H28z, fill: "#8a4a26"}
    - {rect: [25, 17.5, 30, 4], radius: 1, fill: navy}
    - {rect: [28, 14.5, 11, 9], radius: 3.5, fill: sky}
    - {rect: [41, 14.5, 11, 9], radius: 3.5, fill: sky}
    - {path: M31 20l3-3M44 20l3-3, stroke: white}
    - {path: M37 45.5Q40 47 43 45.5, line_width: 0.9}
    - {path: M33 43.5Q35 38.5 40 40.5Q45 38.5 47 43.5Q43 43.5 40 42.3Q37 43.5 33 43.5z, fill: "#8a4a26", line_width: 0.7}
    - at: [15, 66]
      rotate: -12
      group:
        - {path: M-2.2 16V-4A7 7 0 0 1-3-17V-11H3V-17A7 7 0 0 1 2.2-4V16z, fill: steel}
        - {rect: [-5, 3, 10, 9], radius: 3.5, fill: "#e9b98a"}
        - {path: M0 6h5M0 9h5, line_width: 0.6}
    - {rect: [54, 69, 7, 7], fill: snow}
    - {path: M56 69v-4M59 69v-3, stroke: coral, line_width: 1.4}

  melinda-yee:
    - {path: M21 50Q17 9 40 9T59 50Q52 53 46 50H34Q28 53 21 50z, fill: "#1f2636"}
    - {part: scientist, with: {skin: "#f1c9a0", shirt: azure}}
    - {path: M30.5 28.5Q33.5 26.6 36.5 28M43.5 28Q46.5 26.6 49.5 28.5, stroke: ink}
    - {path: M23 44Q20 10 40 10T57 44Q52 38 52 25Q44 25 36 19Q33 24 28 26Q28 38 23 44z, fill: "#1f2636"}
    - {path: M41 13.5Q49 14 52 20, stroke: slate}
    - {path: M35.5 43Q38 41.6 40 42.5Q42 41.6 44.5 43Q40 48 35.5 43z, fill: coral, line_width: 0.6}
    - at: [19, 72]
      rotate: -10
      group:
        - {rect: [-12, -9, 24, 18], radius: 2, fill: navy}
        - {rect: [-10, -7, 20, 14], radius: 1, fill: white}
        - {path: M-8 5Q-3 5-1.5-2T3 0T8 4, stroke: coral, line_width: 1.3}
    - {ellipse: [28.2, 71, 5.6, 8], fill: "#f1c9a0"}
    - {path: M30.5 32.3l2 .2M49.5 32.3l-2 .2, line_width: 0.8}
    - {rect: [53, 68, 7, 9], radius: 1, fill: foam}
    - {circle: [56.5, 71, 1.4], fill: azure, stroke: none}

  adam-schlinker:
    - {part: scientist, with: {skin: "#f6cfae", shirt: "#6f7fd6"}}
    - {path: M30.5 28.5Q33.5 26.6 36.5 28M43.5 28Q46.5 26.6 49.5 28.5, stroke: "#9a7020"}
    - {path: M25.5 31Q20 18 27 13L24 10L32 9Q38 3 46 7L51 5L51 10Q60 15 54.5 31L51 21Q46 25 42 20Q37 25 34 21Q30 22 28 24z, fill: "#e2b04a"}
    - {path: M35 42.3Q40 43.3 45 42.3Q44 46.7 40 46.7T35 42.3z, fill: white, line_width: 0.8}
    - {rect: [28.5, 29.5, 10, 7.5], radius: 2}
    - {rect: [41.5, 29.5, 10, 7.5], radius: 2}
    - {path: M38.5 32h3}
    - {path: M30 53Q40 64 50 53, line_width: 3.6}
    - {path: M30 53Q40 64 50 53, stroke: navy, line_width: 1.4}
    - at: [29.5, 54]
      rotate: -25
      group:
        - {rect: [-3, -4.5, 6, 9], radius: 2.5, fill: coral}
    - at: [50.5, 54]
      rotate: 25
      group:
        - {rect: [-3, -4.5, 6, 9], radius: 2.5, fill: coral}
    - {path: M59 63H71L69.5 79H60.5z, fill: white}
    - {rect: [58, 60.5, 14, 3], radius: 1, fill: navy}
    - {path: M59.5 68H70.5L70 74H60z, fill: wood}
    - {ellipse: [56, 70, 6, 8], fill: "#f6cfae"}
    - {path: M63 57c-2-3 2-4 0-7M68 57c-2-3 2-4 0-7, stroke: slate, line_width: 0.8}

  sylvia-goldstein:
    - {path: M34 7L52 1.5, stroke: ink, line_width: 2.6}
    - {path: M34 7L52 1.5, stroke: amber, line_width: 1.2}
    - {path: M46 9A3.2 3.2 0 0 1 43.7 13.7A3.2 3.2 0 0 1 38.7 14.8A3.2 3.2 0 0 1 34.6 11.6A3.2 3.2 0 0 1 34.6 6.4A3.2 3.2 0 0 1 38.7 3.2A3.2 3.2 0 0 1 43.7 4.3A3.2 3.2 0 0 1 46 9z, fill: "#c4502b"}
    - {path: M27 22Q18 30 22 38Q24 43 20 47Q29 47 30 40H50Q51 47 60 47Q56 43 58 38Q62 30 53 22z, fill: "#c4502b"}
    - {part: scientist, with: {skin: "#f8d9c0", shirt: "#c3ca55"}}
    - {path: M30.5 28.5Q33.5 26.6 36.5 28M43.5 28Q46.5 26.6 49.5 28.5, stroke: "#c4502b"}
    - {path: M25 33Q20 11 40 11T55 33Q53 22 43 19Q37 25 28 25Q26 28 25 33z, fill: "#c4502b"}
    - {path: M35 42.3Q40 43.3 45 42.3Q44 46.7 40 46.7T35 42.3z, fill: white, line_width: 0.8}
    - {path: M30 38h.1M32.5 39h.1M33 37h.1M50 38h.1M47.5 39h.1M47 37h.1, stroke: "#c4502b", line_width: 0.8}
    - at: [16, 55]
      rotate: -8
      group:
        - {path: M-3 0v21a3 3 0 0 0 6 0V0z, fill: white}
        - {path: M-3 7v14a3 3 0 0 0 6 0V7z, fill: violet}
        - {rect: [-4, -2, 8, 2.4], radius: 1, fill: steel}
    - {rect: [12, 69, 11, 9], radius: 3.5, fill: sky}
    - {path: M18 72h5M18 75h5, line_width: 0.6}
    - {rect: [52, 68, 10, 6], radius: 1, fill: white}
    - {path: M54 71h6, stroke: coral}

  marvin:
    - {path: M56 76C76 78 78 58 69 52S68 36 75 37, line_width: 4.0}
    - {path: M56 76C76 78 78 58 69 52S68 36 75 37, stroke: pink, line_width: 1.8}
    - {path: M19 81Q17 52 32 46H48Q63 52 61 81z, fill: white}
    - {circle: [21, 18, 11], fill: white}
    - {circle: [21, 18, 7], fill: pink, stroke: none}
    - {circle: [59, 18, 11], fill: white}
    - {circle: [59, 18, 7], fill: pink, stroke: none}
    - {path: M40 15Q58 15 58 33Q57 44 44 52Q40 54 36 52Q23 44 22 33Q22 15 40 15z, fill: white}
    - {path: M37 15l1-4 2 3 3-3v4, fill: white, line_width: 0.8}
    - {ellipse: [29.6, 29, 4.8, 6], fill: "#8e2444"}
    - {ellipse: [45.6, 29, 4.8, 6], fill: "#8e2444"}
    - {circle: [32.8, 31, 0.9], fill: white, stroke: none}
    - {circle: [48.8, 31, 0.9], fill: white, stroke: none}
    - {rect: [38, 47, 4, 4.5], radius: 0.8, fill: white}
    - {path: M40 44V51M34 45.5Q37 49 40 46Q43 49 46 45.5, line_width: 0.8}
    - {ellipse: [36.8, 39.6, 6.4, 4.8], fill: "#ee7f9b"}
    - {path: M31 41L13 37M31 43L12 44M32 45L16 51M49 41L67 37M49 43L68 44M48 45L64 51, line_width: 0.5}
    - at: [40, 68]
      rotate: -10
      group:
        - {rect: [-9, -9, 18, 18], radius: 3.5, fill: amber}
        - {path: M-4.5-5h.1M-4.5 0h.1M-4.5 5h.1M4.5-5h.1M4.5 0h.1M4.5 5h.1, line_width: 2.8}
    - {ellipse: [25.4, 64.2, 7.2, 5.6], fill: pink}
    - {ellipse: [47.4, 62.2, 7.2, 5.6], fill: pink}
