# The paints of every drawing, and what several of them share. The `illustration` part hands down their outline.
use: [parts]

let:
  snow: "#e9f0f5"
  slate: "#71879b"
  navy: "#33495f"
  aqua: "#17a2ab"
  foam: "#a9e3e6"
  coral: "#ea5560"
  leaf: "#72c14f"
  violet: "#9270d8"
  azure: "#4287e0"
  wood: "#d9a066"
  pink: "#f7b6c2"
  sky: "#bfe0fa"

parts:
  spark:
    - {path: M0-3Q0 0 3 0Q0 0 0 3Q0 0-3 0Q0 0 0-3z, fill: tint, line_width: 0.65}

  banknote:
    - {rect: [-22, -11, 44, 22], radius: 1.5, fill: "#a9dc92"}
    - {path: M-16-8H16Q16-5 19-5V5Q16 5 16 8H-16Q-16 5-19 5V-5Q-16-5-16-8z, line_width: 0.6}
    - {circle: [0, 0, 6], fill: white}
    - scale: 0.9
      group:
        - {path: M2.2-2Q1.6-3 0-3C-3-3-3-.5 0 0S3 3 0 3Q-1.8 3-2.4 1.9M0-4.4V4.4, line_width: 1.22}

  flask:
    - {path: M-3-22V-14L-10-2Q-11 0-8 0H8Q11 0 10-2L3-14V-22z, fill: white}
    - {path: M-6.5-8L-10-2Q-11 0-8 0H8Q11 0 10-2L6.5-8z, fill: tint}
    - {rect: [-4.2, -24, 8.4, 2.2], radius: 1, fill: steel}
    - {circle: [-2, -3.5, 1], fill: white, stroke: none}
    - {circle: [2.5, -5, 0.7], fill: white, stroke: none}

  germ:
    - {path: M3.1 0.8L4.6 1.2M1.3 2.9L1.9 4.4M-1.5 2.8L-2.2 4.2M-3.1 0.6L-4.7 0.9M-2.4 -2.1L-3.6 -3.1M0.1 -3.2L0.2 -4.8M2.6 -1.9L3.9 -2.9, line_width: 0.8}
    - {path: M4.6 1.2h.1M1.9 4.4h.1M-2.2 4.2h.1M-4.7 0.9h.1M-3.6 -3.1h.1M0.2 -4.8h.1M3.9 -2.9h.1, line_width: 1.8}
    - {circle: [0, 0, 3.2], fill: tint, line_width: 0.9}
    - {circle: [-1, -0.8, 0.8], fill: white, stroke: none}

  cloud:
    - {path: M-9 3a3.2 3.2 0 0 1 .5-6.3a5 5 0 0 1 9.5-1.5a3.8 3.8 0 0 1 6 2a2.9 2.9 0 0 1 1 5.8z, fill: white}

  drop:
    - {path: M0-4Q3 0 3 1.5a3 3 0 0 1-6 0Q-3 0 0-4z, fill: tint, line_width: 1.2}

  tent:
    - {path: M-28 0V-17L0-35L28-17V0z, fill: white}
    - {path: M-31-15L0-36L31-15L29-12.5L0-31.5L-29-12.5z, fill: aqua}
    - {path: M-10 0L0-16L10 0z, fill: navy}
    - {path: M0-16Q-3-6-13-4L-10 0M0-16Q3-6 13-4L10 0, fill: steel}
    - {circle: [0, -23, 4.6], fill: leaf}
    - {path: M-1 -26h2v2h2v2h-2v2h-2v-2h-2v-2h2z, fill: white, stroke: none}
    - {rect: [-23, -12, 7, 6], fill: sky}
    - {rect: [16, -12, 7, 6], fill: sky}

  scientist:
    - {path: M10 81Q10 61 26 57L34 54H46L54 57Q70 61 70 81z, fill: white}
    - {path: M32 55H48L45 81H35z, fill: shirt}
    - {path: M34.5 44V55Q40 62 45.5 55V44z, fill: skin}
    - {path: M34 53L27 57L25 65L30 66L28 69L37 81L35 62zM46 53L53 57L55 65L50 66L52 69L43 81L45 62z, fill: snow}
    - {path: M19 71V81M61 71V81, line_width: 0.7}
    - {circle: [25.5, 34, 3], fill: skin}
    - {circle: [54.5, 34, 3], fill: skin}
    - {path: M26 27Q26 13 40 13T54 27V35Q54 45 46 49Q40 52 34 49Q26 45 26 35z, fill: skin}
    - {ellipse: [32.6, 31.2, 2.8, 3.6], fill: ink, stroke: none}
    - {ellipse: [44.6, 31.2, 2.8, 3.6], fill: ink, stroke: none}
    - {path: M34.5 32.4h.01M46.5 32.4h.01, stroke: white, line_width: 1}
    - {path: M40 34Q42.5 39 39.3 39.2, line_width: 0.8}
