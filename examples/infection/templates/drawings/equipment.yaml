# Drawings for Lab Equipment, each 120 by 76.
use: [drawings/props]

parts:
  centrifuge:
    - {rect: [8, 70, 104, 3.5], radius: 1.5, fill: steel}
    - {ellipse: [33, 3, 54, 32], fill: steel}
    - {ellipse: [40, 8, 40, 22], fill: sky}
    - {path: M47 19l8-7M53 22l11-10, stroke: white, line_width: 1.5}
    - {path: M28 42L25 65Q25 70 30 70H90Q95 70 95 65L92 42z, fill: white}
    - {ellipse: [28, 31, 64, 22], fill: snow}
    - {ellipse: [35, 34.5, 50, 15], fill: navy}
    - {ellipse: [43, 37.5, 34, 9], fill: slate}
    - at: [54, 40]
      rotate: -12
      group:
        - {rect: [-2, -9, 4, 10], radius: 1.5, fill: white}
        - {rect: [-2, -4, 4, 5], radius: 1.5, fill: amber}
        - {rect: [-2.7, -11, 5.4, 3], radius: 1, fill: amber}
    - at: [66, 40]
      rotate: 12
      group:
        - {rect: [-2, -9, 4, 10], radius: 1.5, fill: white}
        - {rect: [-2, -4, 4, 5], radius: 1.5, fill: leaf}
        - {rect: [-2.7, -11, 5.4, 3], radius: 1, fill: leaf}
    - at: [45, 43]
      rotate: -32
      group:
        - {rect: [-2, -9, 4, 10], radius: 1.5, fill: white}
        - {rect: [-2, -4, 4, 5], radius: 1.5, fill: coral}
        - {rect: [-2.7, -11, 5.4, 3], radius: 1, fill: coral}
    - at: [75, 43]
      rotate: 32
      group:
        - {rect: [-2, -9, 4, 10], radius: 1.5, fill: white}
        - {rect: [-2, -4, 4, 5], radius: 1.5, fill: violet}
        - {rect: [-2.7, -11, 5.4, 3], radius: 1, fill: violet}
    - {circle: [60, 42, 2.5], fill: steel}
    - {rect: [34, 57, 24, 9], radius: 1.5, fill: navy}
    - {path: M38 61.5h9m3 0h4, stroke: foam, line_width: 2}
    - {circle: [70, 61.5, 4], fill: aqua}
    - {path: M70 61.5l2-2, stroke: white}
    - {circle: [83, 61, 2.5], fill: coral}
    - {path: M20 32Q9 42 19 52M14 28Q0 42 12 55M100 32Q111 42 101 52M106 28Q120 42 108 55, stroke: aqua, line_width: 1.4}

  micropipette:
    - {rect: [8, 70, 104, 3.5], radius: 1.5, fill: steel}
    - {path: M22 65L31 55H85L94 65V70H22z, fill: white}
    - {path: M22 65H94}
    - {ellipse: [32, 56.7, 6, 2.6], fill: coral}
    - {ellipse: [29.8, 60.9, 6, 2.6], fill: coral}
    - {ellipse: [41.2, 56.7, 6, 2.6], fill: coral}
    - {ellipse: [39.9, 60.9, 6, 2.6], fill: amber}
    - {ellipse: [50.4, 56.7, 6, 2.6], fill: amber}
    - {ellipse: [49.9, 60.9, 6, 2.6], fill: amber}
    - {ellipse: [59.6, 56.7, 6, 2.6], fill: amber}
    - {ellipse: [60, 60.9, 6, 2.6], fill: foam}
    - {ellipse: [68.8, 56.7, 6, 2.6], fill: foam}
    - {ellipse: [70.1, 60.9, 6, 2.6], fill: foam}
    - {ellipse: [78, 56.7, 6, 2.6], fill: foam}
    - {ellipse: [80.2, 60.9, 6, 2.6], fill: coral}
    - at: [53, 45]
      rotate: 48
      group:
        - {path: M-2.2-13L0 0L2.2-13z, fill: amber}
        - {path: M-2-13L-3.2-26H3.2L2-13z, fill: steel}
        - {rect: [-5.5, -51, 11, 26], radius: 3.5, fill: white}
        - {path: M-5.5-47Q-13-48-13-43Q-15-52-4-52H5.5V-45H-5.5z, fill: azure}
        - {rect: [-1.2, -57, 2.4, 5], fill: steel}
        - {rect: [-4.5, -60, 9, 3.4], radius: 1.5, fill: coral}
        - {rect: [-2.5, -42, 5, 11], radius: 1, fill: navy}
        - {path: M0-39.5h.1M0-36.5h.1M0-33.5h.1, stroke: white, line_width: 1.5}
    - {part: drop, at: [51, 51], scale: 0.7, with: {tint: coral}}
    - {path: M101 44v23a3 3 0 0 0 6 0V44z, fill: white}
    - {path: M101 54v13a3 3 0 0 0 6 0V54z, fill: violet}
    - {rect: [100, 42, 8, 2.4], radius: 1, fill: steel}
    - {path: M11 48v19a3 3 0 0 0 6 0V48z, fill: white}
    - {path: M11 56v11a3 3 0 0 0 6 0V56z, fill: leaf}
    - {rect: [10, 46, 8, 2.4], radius: 1, fill: steel}
    - {part: spark, at: [30, 24], scale: 1.33, with: {tint: amber}}
    - {part: spark, at: [39, 14], scale: 0.83, with: {tint: amber}}

  bioreactor:
    - {rect: [8, 70, 104, 3.5], radius: 1.5, fill: steel}
    - {path: M70 17V10H96V40, line_width: 4.0}
    - {path: M70 17V10H96V40, stroke: white, line_width: 1.8}
    - {path: M42 17V12H19V48, line_width: 4.0}
    - {path: M42 17V12H19V48, stroke: white, line_width: 1.8}
    - {part: flask, at: [19, 70], with: {tint: amber}}
    - {path: M40 60L37 70M72 60L75 70, line_width: 2.5}
    - {rect: [35, 20, 42, 45], radius: 8, fill: white}
    - {path: M38 33Q47 29 56 33T74 33V56Q74 62 68 62H44Q38 62 38 56z, fill: leaf}
    - {path: M56 20V53, line_width: 1.8}
    - {path: M56 53L45 49V57L67 49V57z, fill: steel}
    - {circle: [44, 42, 2], fill: white, line_width: 0.6}
    - {circle: [50, 37, 1.3], fill: white, line_width: 0.6}
    - {circle: [66, 40, 2.4], fill: white, line_width: 0.6}
    - {circle: [62, 46, 1.2], fill: white, line_width: 0.6}
    - {circle: [68, 27, 1.4], fill: white, line_width: 0.6}
    - {circle: [46, 27, 1], fill: white, line_width: 0.6}
    - {rect: [32, 16, 48, 6], radius: 2, fill: steel}
    - {rect: [50, 4, 12, 12], radius: 2, fill: aqua}
    - {path: M53 7v6m3-6v6m3-6v6, line_width: 0.6}
    - {rect: [85, 38, 23, 32], radius: 2, fill: snow}
    - {rect: [88, 42, 17, 11], radius: 1, fill: navy}
    - {path: M90 50q5 0 6-3t7-3, stroke: leaf}
    - {circle: [91.5, 61, 3], fill: coral}
    - {circle: [101, 61, 3], fill: azure}

  biosafety-cabinet:
    - {rect: [50, 2, 20, 7], fill: slate}
    - {path: M28 60V72M92 60V72M28 68H92, line_width: 3.7}
    - {path: M28 60V72M92 60V72M28 68H92, stroke: steel, line_width: 1.5}
    - {rect: [22, 8, 76, 54], radius: 3, fill: white}
    - {path: M22 21V11Q22 8 25 8H95Q98 8 98 11V21z, fill: aqua}
    - {path: M28 12.5h22M28 16.5h22, stroke: white}
    - {circle: [84, 14.5, 2], fill: leaf}
    - {circle: [91, 14.5, 2], fill: white}
    - {path: M66 10.5l5 8H61z, fill: amber, line_width: 0.8}
    - {rect: [27, 25, 66, 31], radius: 1, fill: foam}
    - {path: M38 28v8m-2-2l2 2 2-2M60 28v6m-2-2l2 2 2-2M82 28v8m-2-2l2 2 2-2, stroke: aqua}
    - {part: flask, at: [42, 56], scale: 0.68, with: {tint: coral}}
    - {rect: [53, 52, 15, 4], radius: 1, fill: amber}
    - {part: germ, at: [60, 45], scale: 0.81, with: {tint: leaf}}
    - {path: M74 43v10a3 3 0 0 0 6 0V43z, fill: white}
    - {path: M74 48v5a3 3 0 0 0 6 0V48z, fill: violet}
    - {rect: [73, 41, 8, 2.4], radius: 1, fill: steel}
    - {path: M83 43v10a3 3 0 0 0 6 0V43z, fill: white}
    - {path: M83 49v4a3 3 0 0 0 6 0V49z, fill: leaf}
    - {rect: [82, 41, 8, 2.4], radius: 1, fill: steel}
    - {path: M29 41l7-13M66 39l7-12, stroke: white, line_width: 1.4}
    - {rect: [20, 56, 80, 6], radius: 1.5, fill: steel}
    - {path: M28 59H92, line_width: 0.7}
    - {part: spark, at: [11, 28], scale: 1.33, with: {tint: amber}}
    - {part: spark, at: [109, 40], scale: 1.33, with: {tint: amber}}

  electron-microscope:
    - {rect: [8, 70, 104, 3.5], radius: 1.5, fill: steel}
    - {path: M36 6C16 2 14 22 17 58, line_width: 3.6}
    - {path: M36 6C16 2 14 22 17 58, stroke: navy, line_width: 1.4}
    - {rect: [35, 3, 14, 8], radius: 2, fill: steel}
    - {rect: [32, 10, 20, 34], radius: 1.5, fill: white}
    - {rect: [30, 16, 24, 4], radius: 1, fill: violet}
    - {rect: [30, 32, 24, 4], radius: 1, fill: violet}
    - {rect: [52, 23, 9, 5], fill: steel}
    - {rect: [60, 21.5, 3.5, 8], radius: 1, fill: navy}
    - {rect: [25, 24, 7, 4], fill: steel}
    - {path: M31 44H53L60 60H24z, fill: steel}
    - {circle: [42, 52, 5.5], fill: navy}
    - {path: M42 47L39 55H45z, fill: leaf, stroke: none}
    - {rect: [14, 60, 54, 10], radius: 2, fill: white}
    - {circle: [22, 65, 2.2], fill: coral}
    - {circle: [30, 65, 2.2], fill: amber}
    - {path: M40 65H61, stroke: slate, line_width: 2}
    - {rect: [86, 58, 8, 9], fill: slate}
    - {rect: [80, 67, 20, 3], radius: 1, fill: steel}
    - {rect: [70, 24, 41, 35], radius: 2.5, fill: steel}
    - {rect: [73, 27, 35, 28], radius: 1, fill: foam}
    - at: [90.5, 41]
      group:
        - {path: M7.2 1.9L10.9 2.9M3 6.9L4.5 10.3M-3.5 6.6L-5.3 9.9M-7.4 1.4L-11.1 2.1M-5.7 -4.9L-8.5 -7.3M0.3 -7.5L0.4 -11.2M6 -4.5L9.1 -6.7, line_width: 0.8}
        - {path: M10.9 2.9h.1M4.5 10.3h.1M-5.3 9.9h.1M-11.1 2.1h.1M-8.5 -7.3h.1M0.4 -11.2h.1M9.1 -6.7h.1, line_width: 2.2}
        - {circle: [0, 0, 7.5], fill: leaf, line_width: 0.9}
        - {circle: [-2.2, -1.9, 1.8], fill: white, stroke: none}
    - {path: M76 34v-4h4M105 34v-4h-4M76 48v4h4M105 48v4h-4}

  gene-sequencer:
    - {rect: [8, 70, 104, 3.5], radius: 1.5, fill: steel}
    - {path: M20 18.9V9.1, stroke: coral, line_width: 2}
    - {path: M24 22.2V5.8, stroke: amber, line_width: 2}
    - {path: M30 22.2V5.8, stroke: leaf, line_width: 2}
    - {path: M34 18.9V9.1, stroke: azure, line_width: 2}
    - {path: M42 9.1V18.9, stroke: coral, line_width: 2}
    - {path: M46 5.8V22.2, stroke: amber, line_width: 2}
    - {path: M52 5.8V22.2, stroke: leaf, line_width: 2}
    - {path: M56 9.1V18.9, stroke: azure, line_width: 2}
    - {path: M64 18.9V9.1, stroke: coral, line_width: 2}
    - {path: M68 22.2V5.8, stroke: amber, line_width: 2}
    - {path: M74 22.2V5.8, stroke: leaf, line_width: 2}
    - {path: M78 18.9V9.1, stroke: azure, line_width: 2}
    - {path: M86 9.1V18.9, stroke: coral, line_width: 2}
    - {path: M90 5.8V22.2, stroke: amber, line_width: 2}
    - {path: M96 5.8V22.2, stroke: leaf, line_width: 2}
    - {path: M100 9.1V18.9, stroke: azure, line_width: 2}
    - {path: M16 14L18 16.5L20 18.9L22 20.8L24 22.2L26 22.9L28 22.9L30 22.2L32 20.8L34 18.9L36 16.5L38 14L40 11.5L42 9.1L44 7.2L46 5.8L48 5.1L50 5.1L52 5.8L54 7.2L56 9.1L58 11.5L60 14L62 16.5L64 18.9L66 20.8L68 22.2L70 22.9L72 22.9L74 22.2L76 20.8L78 18.9L80 16.5L82 14L84 11.5L86 9.1L88 7.2L90 5.8L92 5.1L94 5.1L96 5.8L98 7.2L100 9.1L102 11.5L104 14, line_width: 4.0}
    - {path: M16 14L18 16.5L20 18.9L22 20.8L24 22.2L26 22.9L28 22.9L30 22.2L32 20.8L34 18.9L36 16.5L38 14L40 11.5L42 9.1L44 7.2L46 5.8L48 5.1L50 5.1L52 5.8L54 7.2L56 9.1L58 11.5L60 14L62 16.5L64 18.9L66 20.8L68 22.2L70 22.9L72 22.9L74 22.2L76 20.8L78 18.9L80 16.5L82 14L84 11.5L86 9.1L88 7.2L90 5.8L92 5.1L94 5.1L96 5.8L98 7.2L100 9.1L102 11.5L104 14, stroke: violet, line_width: 1.8}
    - {path: M16 14L18 11.5L20 9.1L22 7.2L24 5.8L26 5.1L28 5.1L30 5.8L32 7.2L34 9.1L36 11.5L38 14L40 16.5L42 18.9L44 20.8L46 22.2L48 22.9L50 22.9L52 22.2L54 20.8L56 18.9L58 16.5L60 14L62 11.5L64 9.1L66 7.2L68 5.8L70 5.1L72 5.1L74 5.8L76 7.2L78 9.1L80 11.5L82 14L84 16.5L86 18.9L88 20.8L90 22.2L92 22.9L94 22.9L96 22.2L98 20.8L100 18.9L102 16.5L104 14, line_width: 4.0}
    - {path: M16 14L18 11.5L20 9.1L22 7.2L24 5.8L26 5.1L28 5.1L30 5.8L32 7.2L34 9.1L36 11.5L38 14L40 16.5L42 18.9L44 20.8L46 22.2L48 22.9L50 22.9L52 22.2L54 20.8L56 18.9L58 16.5L60 14L62 11.5L64 9.1L66 7.2L68 5.8L70 5.1L72 5.1L74 5.8L76 7.2L78 9.1L80 11.5L82 14L84 16.5L86 18.9L88 20.8L90 22.2L92 22.9L94 22.9L96 22.2L98 20.8L100 18.9L102 16.5L104 14, stroke: aqua, line_width: 1.8}
    - {path: M22 35Q22 30 27 30H93Q98 30 98 35L101 70H19z, fill: white}
    - {rect: [27, 35, 42, 23], radius: 2, fill: navy}
    - {path: M44.8 40.0h2M57.6 40.0h2, stroke: coral, line_width: 2}
    - {path: M32.0 53.2h2M38.4 40.0h2M38.4 44.4h2M38.4 48.8h2M38.4 53.2h2M44.8 44.4h2M51.2 40.0h2M57.6 53.2h2M64.0 44.4h2M64.0 48.8h2M64.0 53.2h2, stroke: amber, line_width: 2}
    - {path: M32.0 48.8h2M44.8 48.8h2M57.6 48.8h2, stroke: leaf, line_width: 2}
    - {path: M32.0 44.4h2M51.2 44.4h2M51.2 53.2h2, stroke: sky, line_width: 2}
    - {rect: [74, 36, 19, 12], radius: 1.5, fill: snow}
    - {path: M78 42H89, line_width: 2}
    - {circle: [78, 54, 2.4], fill: leaf}
    - {circle: [88, 54, 2.4], fill: steel}
    - {path: M19.6 63H100.4L101 70H19z, fill: violet}
