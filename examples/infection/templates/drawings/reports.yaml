# Drawings for Status Reports, each 120 by 56.
use: [drawings/props]

parts:
  bumper-culture:
    - {circle: [26, 35, 14], fill: white}
    - {circle: [26, 35, 12], fill: pink, line_width: 0.7}
    - {circle: [21.8, 32.2, 3.1], fill: coral, line_width: 0.8}
    - {circle: [20.9, 31.3, 0.9], fill: white, stroke: none}
    - {circle: [30.2, 38.5, 3.8], fill: coral, line_width: 0.8}
    - {circle: [29.1, 37.4, 1.1], fill: white, stroke: none}
    - {circle: [29.5, 29.1, 1.8], fill: white, line_width: 0.8}
    - {circle: [29, 28.6, 0.5], fill: white, stroke: none}
    - {circle: [21.8, 40.9, 1.7], fill: white, line_width: 0.8}
    - {circle: [21.3, 40.4, 0.5], fill: white, stroke: none}
    - {circle: [95, 22, 14], fill: white}
    - {circle: [95, 22, 12], fill: foam, line_width: 0.7}
    - {circle: [91.5, 24.8, 4.2], fill: violet, line_width: 0.8}
    - {circle: [90.2, 23.5, 1.3], fill: white, stroke: none}
    - {circle: [99.9, 19.9, 2.8], fill: violet, line_width: 0.8}
    - {circle: [99.1, 19.1, 0.8], fill: white, stroke: none}
    - {circle: [92.9, 15.7, 1.8], fill: white, line_width: 0.8}
    - {circle: [92.4, 15.2, 0.5], fill: white, stroke: none}
    - {circle: [60, 28, 24], fill: white}
    - {circle: [60, 28, 22], fill: "#fde9b0", line_width: 0.7}
    - {circle: [51.6, 20.8, 5.8], fill: aqua, line_width: 0.8}
    - {circle: [49.9, 19.1, 1.7], fill: white, stroke: none}
    - {circle: [66, 17.9, 3.8], fill: leaf, line_width: 0.8}
    - {circle: [64.8, 16.8, 1.2], fill: white, stroke: none}
    - {circle: [68.4, 31.6, 6.7], fill: aqua, line_width: 0.8}
    - {circle: [66.4, 29.6, 2], fill: white, stroke: none}
    - {circle: [55.2, 38.1, 4.8], fill: leaf, line_width: 0.8}
    - {circle: [53.8, 36.6, 1.4], fill: white, stroke: none}
    - {circle: [45.6, 31.6, 2.6], fill: coral, line_width: 0.8}
    - {circle: [44.8, 30.8, 0.8], fill: white, stroke: none}
    - {circle: [58.8, 28.7, 1.9], fill: coral, line_width: 0.8}
    - {circle: [58.2, 28.1, 0.6], fill: white, stroke: none}
    - {circle: [64.8, 43.1, 2.2], fill: coral, line_width: 0.8}
    - {circle: [64.2, 42.5, 0.6], fill: white, stroke: none}
    - {circle: [74.4, 20.8, 1.9], fill: coral, line_width: 0.8}
    - {circle: [73.8, 20.2, 0.6], fill: white, stroke: none}
    - {part: spark, at: [22, 11], scale: 1.33, with: {tint: amber}}
    - {part: spark, at: [98, 46], scale: 1.33, with: {tint: amber}}
    - {part: spark, at: [108, 41], scale: 0.83, with: {tint: amber}}

  emergency-grant:
    - {path: M36 26L60 6L84 26z, fill: steel}
    - {part: banknote, at: [55, 20], scale: 0.9, rotate: -18}
    - {part: banknote, at: [65, 21], scale: 0.9, rotate: 12}
    - {path: M36 26L60 41L84 26V52H36z, fill: white}
    - {path: M36 52L54 37.5M84 52L66 37.5}
    - {circle: [60, 42, 4.5], fill: coral}
    - {rect: [90, 48, 16, 4], radius: 1.5, fill: amber}
    - {rect: [90, 44, 16, 4], radius: 1.5, fill: amber}
    - {rect: [90, 40, 16, 4], radius: 1.5, fill: amber}
    - {rect: [90, 36, 16, 4], radius: 1.5, fill: amber}
    - {circle: [23, 45, 7], fill: amber}
    - at: [23, 45]
      group:
        - {path: M2.2-2Q1.6-3 0-3C-3-3-3-.5 0 0S3 3 0 3Q-1.8 3-2.4 1.9M0-4.4V4.4}
    - {part: spark, at: [20, 22], scale: 1.33, with: {tint: amber}}
    - {part: spark, at: [100, 18], scale: 1.33, with: {tint: amber}}
    - {part: spark, at: [28, 12], scale: 0.83, with: {tint: amber}}
    - {path: M14 52H106M8 52h3M109 52h3}

  night-shift:
    - {rect: [16, 5, 38, 36], radius: 2, fill: navy}
    - at: [28, 17]
      scale: 0.85
      group:
        - {path: M2-8A8.2 8.2 0 1 0 8 3A7 7 0 0 1 2-8z, fill: amber, line_width: 1.29}
    - {part: spark, at: [45, 12], scale: 0.83, with: {tint: white}}
    - {part: spark, at: [46, 24], scale: 0.67, with: {tint: white}}
    - {path: M16 41V33H23V29H30V35H36V27H42V32H54V41z, fill: slate}
    - {rect: [13, 40, 44, 3], radius: 1, fill: white}
    - {path: M84 30h3a6 6 0 0 1 0 13h-3, line_width: 4.6}
    - {path: M84 30h3a6 6 0 0 1 0 13h-3, stroke: white, line_width: 2.4}
    - {path: M61 25H85V46Q85 52 79 52H67Q61 52 61 46z, fill: white}
    - {rect: [61, 32, 24, 11], fill: aqua}
    - {path: M65 38h4l2-3.5 3 6.5 2-3h5, stroke: white}
    - {path: M67 21c-3-4 3-6 0-11M73 21c-3-5 3-9 0-15M79 21c-3-4 3-6 0-11, stroke: slate}
    - {path: M14 52H106M8 52h3M109 52h3}

  surplus-auction:
    - {rect: [22, 47, 30, 5], radius: 1.5, fill: wood}
    - {rect: [26, 43.5, 22, 3.5], radius: 1, fill: "#a96b3a"}
    - at: [42, 26]
      rotate: -22
      group:
        - {rect: [6, -2, 36, 4], radius: 2, fill: wood}
        - {rect: [-7, -11, 14, 22], radius: 1, fill: "#a96b3a"}
        - {rect: [-8.5, -14, 17, 5], radius: 2, fill: wood}
        - {rect: [-8.5, 9, 17, 5], radius: 2, fill: wood}
        - {rect: [-7, -2.5, 14, 5], fill: amber}
    - {path: M24 39l-5-3M26 34l-4-5M56 43l5-2}
    - at: [91, 35]
      rotate: 18
      group:
        - {path: M0-17L10-8V13H-10V-8z, fill: coral}
        - {circle: [0, -9.5, 1.8], fill: white}
        - at: [0, 3]
          scale: 1.5
          group:
            - {path: M2.2-2Q1.6-3 0-3C-3-3-3-.5 0 0S3 3 0 3Q-1.8 3-2.4 1.9M0-4.4V4.4, stroke: white, line_width: 0.73}
        - {path: M0-10C-6-18 6-20 3-27}
    - {path: M14 52H106M8 52h3M109 52h3}

  eager-graduates:
    - at: [60, 17]
      rotate: -7
      group:
        - {path: M-12 3V12Q0 18 12 12V3z, fill: navy}
        - {path: M0-9L25 0L0 9L-25 0z, fill: azure}
        - {path: M0 0L18 4V14, stroke: amber, line_width: 1.5}
        - {path: M18 13l-2 7h4z, fill: amber, line_width: 0.8}
        - {circle: [0, 0, 1.5], fill: amber}
    - at: [20, 24]
      scale: 0.55
      rotate: -28
      group:
        - {path: M-12 3V12Q0 18 12 12V3z, fill: navy, line_width: 2.0}
        - {path: M0-9L25 0L0 9L-25 0z, fill: aqua, line_width: 2.0}
        - {path: M0 0L18 4V14, stroke: amber, line_width: 1.5}
        - {path: M18 13l-2 7h4z, fill: amber, line_width: 0.8}
        - {circle: [0, 0, 1.5], fill: amber, line_width: 2.0}
    - at: [101, 20]
      scale: 0.55
      rotate: 24
      group:
        - {path: M-12 3V12Q0 18 12 12V3z, fill: navy, line_width: 2.0}
        - {path: M0-9L25 0L0 9L-25 0z, fill: violet, line_width: 2.0}
        - {path: M0 0L18 4V14, stroke: amber, line_width: 1.5}
        - {path: M18 13l-2 7h4z, fill: amber, line_width: 0.8}
        - {circle: [0, 0, 1.5], fill: amber, line_width: 2.0}
    - at: [58, 45]
      rotate: -5
      group:
        - {rect: [-22, -4, 44, 8], radius: 1, fill: white}
        - {ellipse: [19.8, -4, 4.4, 8], fill: snow}
        - {path: M-1 2l-5 8 4-1 2 2 1-7 2 7 2-2 4 1-6-8z, fill: coral}
        - {rect: [-2.5, -4, 5, 8], fill: coral}
    - {part: spark, at: [22, 45], with: {tint: amber}}
    - {part: spark, at: [97, 43], scale: 1.17, with: {tint: amber}}
    - {part: spark, at: [88, 35], scale: 0.67, with: {tint: amber}}

  survivors-serum:
    - {path: M52 45C52 57 70 54 74 44S80 32 88 34, line_width: 3.7}
    - {path: M52 45C52 57 70 54 74 44S80 32 88 34, stroke: amber, line_width: 1.5}
    - {rect: [49, 41, 6, 6], radius: 1, fill: steel}
    - {rect: [47, 3, 10, 7], radius: 2, fill: steel}
    - {rect: [37, 7, 30, 36], radius: 6, fill: white}
    - {path: M40 18Q46 15 52 18T64 18V35Q64 40 59 40H45Q40 40 40 35z, fill: amber}
    - {rect: [44, 23, 16, 12], radius: 1, fill: white}
    - {path: M52 33V29L48.5 25.5M52 29L55.5 25.5, stroke: aqua, line_width: 1.6}
    - {path: M95 43C78 32 84 17 95 25C106 17 112 32 95 43z, fill: coral}
    - {path: M87 31h4l2-3 3 7 2-4h5, stroke: white}
    - at: [21, 17]
      rotate: -20
      group:
        - {path: M0 6V0L-4.5-5M0 0L4.5-5, line_width: 4.0}
        - {path: M0 6V0L-4.5-5M0 0L4.5-5, stroke: aqua, line_width: 1.8}
    - at: [23, 40]
      rotate: 25
      group:
        - {path: M0 6V0L-4.5-5M0 0L4.5-5, line_width: 4.0}
        - {path: M0 6V0L-4.5-5M0 0L4.5-5, stroke: aqua, line_width: 1.8}
    - {part: spark, at: [80, 11], with: {tint: amber}}

  fresh-calibration:
    - {path: M46 52Q48 46 57 45V12H63V45Q72 46 74 52z, fill: steel}
    - {rect: [28, 12, 64, 3], radius: 1.5, fill: amber}
    - {circle: [60, 13, 6], fill: white}
    - {path: M60 15V9, stroke: coral}
    - {path: M31 15L20 38M31 15L42 38, line_width: 0.7}
    - {path: M18 38Q31 48 44 38z, fill: amber}
    - {path: M89 15L78 38M89 15L100 38, line_width: 0.7}
    - {path: M76 38Q89 48 102 38z, fill: amber}
    - {rect: [26.5, 30, 9, 8], radius: 1, fill: slate}
    - {circle: [31, 28, 2], fill: slate}
    - {part: flask, at: [89, 38], scale: 0.55, with: {tint: aqua}}
    - {path: M14 52H106M8 52h3M109 52h3}
    - {part: spark, at: [108, 14], with: {tint: amber}}
    - {part: spark, at: [12, 22], scale: 0.83, with: {tint: amber}}

  shared-data:
    - {path: M22 52L28 37H34L40 52z, fill: steel}
    - at: [31, 29]
      rotate: 38
      group:
        - {path: M-19-4Q0 22 19-4z, fill: white}
        - {ellipse: [-19, -8, 38, 8], fill: steel}
        - {path: M-9-4L0-17L9-4}
        - {circle: [0, -17, 2.2], fill: coral}
    - {path: M47 8a9 9 0 0 1 4 9M52 4a15 15 0 0 1 5 14, stroke: aqua, line_width: 1.6}
    - {rect: [66, 20, 38, 27], radius: 2, fill: navy}
    - {rect: [69, 23, 32, 21], fill: foam}
    - {rect: [72, 36, 5, 5], fill: azure}
    - {rect: [79, 32, 5, 9], fill: aqua}
    - {rect: [86, 29, 5, 12], fill: leaf}
    - {rect: [93, 26, 5, 15], fill: amber}
    - {path: M61 47H109Q109 52 104 52H66Q61 52 61 47z, fill: steel}
    - {path: M14 52H106M8 52h3M109 52h3}

  patient-zero:
    - {rect: [82, 5, 26, 18], radius: 2, fill: navy}
    - {path: M85 15h5l2-6 4 11 2-5h7, stroke: leaf}
    - {path: M95 23V52}
    - {rect: [24, 27, 17, 8], radius: 4, fill: white}
    - {circle: [35, 26, 6], fill: "#c98d5e"}
    - {path: M29 27a6.2 6.2 0 0 1 8-7Q33 22 33 25z, fill: ink}
    - {path: M36 25q1 1 2 0, line_width: 0.7}
    - {path: M41 36V28Q48 23 56 27T72 27Q79 20 81 28V36z, fill: aqua}
    - {rect: [39, 26, 6, 10], radius: 1.5, fill: white}
    - {rect: [22, 35, 62, 6], radius: 2, fill: white}
    - {path: M21 20V47M85 30V47M21 43H85, line_width: 3.8}
    - {path: M21 20V47M85 30V47M21 43H85, stroke: steel, line_width: 1.6}
    - {circle: [21, 50, 2.2], fill: navy}
    - {circle: [85, 50, 2.2], fill: navy}
    - {part: germ, at: [49, 12], with: {tint: leaf}}
    - {part: germ, at: [63, 15], scale: 0.72, with: {tint: leaf}}
    - {part: germ, at: [72, 7], scale: 0.56, with: {tint: leaf}}
    - {path: M12 52.5H106M6 52.5h3M109 52.5h3}

  red-eye-flight:
    - at: [103, 7]
      scale: 0.6
      group:
        - {path: M2-8A8.2 8.2 0 1 0 8 3A7 7 0 0 1 2-8z, fill: amber, line_width: 1.83}
    - {part: cloud, at: [100, 45], scale: 1.2}
    - {part: cloud, at: [72, 49], scale: 0.8}
    - at: [60, 29]
      rotate: -10
      group:
        - {path: M4-4L-10-18H-16L-10-4z, fill: steel}
        - {path: M-26-4L-34-17H-40L-37-2z, fill: coral}
        - {path: M-38-4H24Q36-4 40 2Q40 6 30 6H-20Q-32 4-38-4z, fill: white}
        - {path: M29-3.3Q34-2.5 37 0H29z, fill: navy}
        - {path: M-20 -.2h.1M-15 -.2h.1M-10 -.2h.1M-5 -.2h.1M0 -.2h.1M5 -.2h.1M10 -.2h.1M15 -.2h.1M20 -.2h.1M25 -.2h.1, line_width: 2.2}
        - {path: M10 3L-12 21H-19L-7 3z, fill: steel}
        - {rect: [-4, 9, 10, 5], radius: 2, fill: coral}
    - {part: germ, at: [16, 36], with: {tint: leaf}}
    - {part: germ, at: [8, 47], scale: 0.62, with: {tint: leaf}}
    - {part: germ, at: [26, 46], scale: 0.56, with: {tint: leaf}}

  port-quarantine:
    - {path: M88 34V6}
    - {path: M88 6Q93 3 97 6T106 6V17Q101 20 97 17T88 17z, fill: amber}
    - {rect: [25, 7, 7, 9], fill: coral}
    - {rect: [21, 15, 17, 19], radius: 1, fill: white}
    - {path: M24 20H35M24 26H35, stroke: azure, line_width: 2}
    - {rect: [42, 27, 13, 7], fill: aqua}
    - {path: M45.5 29v3m3-3v3m3-3v3, line_width: 0.6}
    - {rect: [55, 27, 13, 7], fill: coral}
    - {path: M58.5 29v3m3-3v3m3-3v3, line_width: 0.6}
    - {rect: [68, 27, 13, 7], fill: azure}
    - {path: M71.5 29v3m3-3v3m3-3v3, line_width: 0.6}
    - {rect: [48, 20, 13, 7], fill: amber}
    - {path: M51.5 22v3m3-3v3m3-3v3, line_width: 0.6}
    - {rect: [61, 20, 13, 7], fill: leaf}
    - {path: M64.5 22v3m3-3v3m3-3v3, line_width: 0.6}
    - {path: M15 34H82L86 30H102L92 48H21z, fill: navy}
    - {circle: [91, 35, 1.5], fill: white}
    - {path: M8 46q4.3 4 8.6 0q4.3 4 8.6 0q4.3 4 8.6 0q4.3 4 8.6 0q4.3 4 8.6 0q4.3 4 8.6 0q4.3 4 8.6 0q4.3 4 8.6 0q4.3 4 8.6 0q4.3 4 8.6 0q4.3 4 8.6 0q4.3 4 8.6 0Q112 54 104 54H16Q8 54 8 46z, fill: sky}

  masks-on:
    - {path: M39 17C18 4 14 46 39 37M81 17C102 4 106 46 81 37, line_width: 3.4}
    - {path: M39 17C18 4 14 46 39 37M81 17C102 4 106 46 81 37, stroke: white, line_width: 1.2}
    - {path: M38 15Q50 14 60 8Q70 14 82 15V38Q60 56 38 38z, fill: foam}
    - {path: M44 23Q60 19 76 23M44 29Q60 31 76 29M44 35Q60 42 76 35, stroke: aqua}
    - {path: M53 16Q60 11 67 16, stroke: white, line_width: 1.8}
    - {rect: [36, 14, 4, 25], radius: 1.5, fill: white}
    - {rect: [80, 14, 4, 25], radius: 1.5, fill: white}
    - {part: germ, at: [11, 13], with: {tint: leaf}}
    - {part: germ, at: [108, 42], with: {tint: leaf}}
    - {part: germ, at: [13, 45], scale: 0.69, with: {tint: leaf}}
    - {part: germ, at: [108, 11], scale: 0.69, with: {tint: leaf}}

  wash-your-hands:
    - {path: M20 12H46Q56 12 56 22H48Q48 20 45 20H20z, fill: steel}
    - {rect: [16, 8, 5, 16], radius: 1.5, fill: slate}
    - {rect: [32, 7, 4, 5], fill: steel}
    - {rect: [27, 4, 14, 3.5], radius: 1.7, fill: azure}
    - {part: drop, at: [52, 28], with: {tint: sky}}
    - {part: drop, at: [46, 35], scale: 0.7, with: {tint: sky}}
    - {part: drop, at: [53, 39], scale: 0.7, with: {tint: sky}}
    - at: [76, 54]
      group:
        - {path: M-8 0V-7L-19-21C-21-25-17-28-14-25L-10-20V-39C-10-43-5-43-5-39V-44C-5-48 .5-48 .5-44V-41C.5-45 6-45 6-41V-35C6-39 11-39 11-35V-17Q11-11 8-7V0z, fill: "#e9b98a"}
        - {path: M-5-39V-27M.5-41V-28M6-35V-26, line_width: 0.8}
        - {rect: [-9.5, -4, 19, 4.5], radius: 1, fill: aqua}
    - {circle: [84, 38, 4.5], fill: white, line_width: 0.8}
    - {path: M81.3 37.5A2.7 2.7 0 0 1 83.5 35.3, stroke: azure, line_width: 0.7}
    - {circle: [77, 40, 3.4], fill: white, line_width: 0.8}
    - {path: M75 39.6A2 2 0 0 1 76.6 38, stroke: azure, line_width: 0.7}
    - {circle: [93, 29, 3], fill: white, line_width: 0.8}
    - {path: M91.2 28.7A1.8 1.8 0 0 1 92.7 27.2, stroke: azure, line_width: 0.7}
    - {circle: [98, 16, 5], fill: white, line_width: 0.8}
    - {path: M95 15.5A3 3 0 0 1 97.5 13, stroke: azure, line_width: 0.7}
    - {circle: [104, 31, 2.3], fill: white, line_width: 0.8}
    - {path: M102.6 30.8A1.4 1.4 0 0 1 103.8 29.6, stroke: azure, line_width: 0.7}
    - {rect: [18, 41, 22, 11], radius: 4, fill: pink}
    - {rect: [22, 44, 14, 5], radius: 2.5}
    - {circle: [19, 39, 3.2], fill: white, line_width: 0.8}
    - {path: M17.1 38.7A1.9 1.9 0 0 1 18.7 37.1, stroke: azure, line_width: 0.7}
    - {circle: [25, 36, 2], fill: white, line_width: 0.8}
    - {path: M23.8 35.8A1.2 1.2 0 0 1 24.8 34.8, stroke: azure, line_width: 0.7}

  rush-hour:
    - {circle: [24, 48, 4], fill: navy}
    - {circle: [34, 48, 4], fill: navy}
    - {circle: [84, 48, 4], fill: navy}
    - {circle: [94, 48, 4], fill: navy}
    - {path: M10 16Q10 10 16 10H94Q108 12 110 34V46H10z, fill: snow}
    - {rect: [10, 36, 100, 5], fill: coral}
    - {rect: [14, 16, 24, 16], radius: 2, fill: sky}
    - {path: M15.5 32q0-5 5-5t5 5z, fill: violet, line_width: 0.8}
    - {circle: [20.5, 23.5, 3.3], fill: "#f6cfae", line_width: 0.8}
    - {path: M26.5 32q0-5 5-5t5 5z, fill: amber, line_width: 0.8}
    - {circle: [31.5, 23.5, 3.3], fill: "#8a5636", line_width: 0.8}
    - {rect: [66, 16, 24, 16], radius: 2, fill: sky}
    - {path: M67.5 32q0-5 5-5t5 5z, fill: azure, line_width: 0.8}
    - {circle: [72.5, 23.5, 3.3], fill: "#c98d5e", line_width: 0.8}
    - {path: M78.5 32q0-5 5-5t5 5z, fill: aqua, line_width: 0.8}
    - {circle: [83.5, 23.5, 3.3], fill: "#e9b98a", line_width: 0.8}
    - {rect: [42, 15, 20, 31], radius: 1, fill: steel}
    - {path: M52 15V46}
    - {rect: [44.5, 18, 5, 13], radius: 1, fill: sky}
    - {rect: [54.5, 18, 5, 13], radius: 1, fill: sky}
    - {path: M94 16Q103 18 105 32H94z, fill: sky}
    - {part: germ, at: [40, 8], scale: 1.06, with: {tint: leaf}}
    - {part: germ, at: [66, 6], scale: 0.72, with: {tint: leaf}}
    - {part: germ, at: [88, 8], scale: 0.81, with: {tint: leaf}}
    - {path: M14 52H106M8 52h3M109 52h3}

  animal-reservoir:
    - {circle: [60, 26, 23], fill: "#fde9b0", stroke: none}
    - at: [60, 26]
      group:
        - {path: M5-4Q16-8 24-19Q42-14 50 4Q41 0 37 9Q29 2 23 12Q15 5 5 13z, fill: violet}
        - {path: M24-19L37 9M24-19L23 12, line_width: 0.8}
    - at: [60, 26]
      group:
        - {path: M-5-4Q-16-8-24-19Q-42-14-50 4Q-41 0-37 9Q-29 2-23 12Q-15 5-5 13z, fill: violet}
        - {path: M-24-19L-37 9M-24-19L-23 12, line_width: 0.8}
    - {path: M56 44v5M64 44v5, line_width: 1.5}
    - {ellipse: [52, 22, 16, 24], fill: "#7a5a48"}
    - {path: M52 18L50 5L57 12H63L70 5L68 18Q69 28 60 28T52 18z, fill: "#97725b"}
    - {circle: [56.5, 18.5, 2.1], fill: white, line_width: 0.6}
    - {circle: [63.5, 18.5, 2.1], fill: white, line_width: 0.6}
    - {path: M56.8 18.7h.1M63.2 18.7h.1M60 22h.1, line_width: 1.8}
    - {path: M57.5 24l.7 2.3.8-2M62.5 24l-.7 2.3-.8-2, fill: white, line_width: 0.4}
    - {part: germ, at: [20, 46], with: {tint: leaf}}
    - {part: germ, at: [99, 47], scale: 0.81, with: {tint: leaf}}

  silent-spread:
    - {circle: [60, 28, 24], fill: sky}
    - {path: M43 11Q52 8 55 13L51 18L53 22L46 25L49 29L57 31Q60 36 55 41L51 50Q47 42 47 36L43 29Q36 24 38 19zM66 5Q80 10 83 21L76 22L79 31Q77 42 72 44Q68 40 69 33Q61 32 62 26L68 20L63 15z, fill: leaf, line_width: 0.8}
    - {path: M46 18Q30 2 17 21M73 15Q92-2 103 16M73 30Q94 22 98 42M52 37Q36 28 27 45M46 18Q60 4 73 15M52 37Q62 22 73 30, stroke: coral}
    - {circle: [46, 18, 2.3], fill: coral, line_width: 0.8}
    - {circle: [73, 15, 2.3], fill: coral, line_width: 0.8}
    - {circle: [73, 30, 2.3], fill: coral, line_width: 0.8}
    - {circle: [52, 37, 2.3], fill: coral, line_width: 0.8}
    - {part: germ, at: [16, 24], scale: 1.06, with: {tint: coral}}
    - {part: germ, at: [104, 19], scale: 1.06, with: {tint: coral}}
    - {part: germ, at: [98, 45], scale: 0.87, with: {tint: coral}}
    - {part: germ, at: [25, 47], scale: 0.78, with: {tint: coral}}

  field-hospital:
    - {part: tent, at: [23, 52], scale: 0.5}
    - {part: tent, at: [97, 52], scale: 0.5}
    - {part: tent, at: [60, 52], scale: 1.05}
    - {path: M60 14V4}
    - {path: M60 4l9 3-9 3z, fill: amber}
    - {part: cloud, at: [22, 15]}
    - {part: cloud, at: [100, 18], scale: 0.8}
    - {path: M10 52H110M4 52h3M113 52h3}

  power-cut:
    - {path: M60 2V8, line_width: 1.6}
    - {rect: [54, 7, 12, 9], radius: 1.5, fill: steel}
    - {path: M54 10.5H66M54 13H66, line_width: 0.7}
    - {path: M54 16C54 23 45 25 45 37A15 15 0 0 0 75 37C75 25 66 23 66 16z, fill: slate}
    - {path: M57 17L55 36l3 3M63 17L65 36l-2-2, stroke: white, line_width: 0.9}
    - {path: M49 38a11 11 0 0 0 6 9, stroke: steel, line_width: 1.6}
    - at: [93, 24]
      scale: 1.5
      group:
        - {path: M3-10L-6 2H-1L-3 10L6-2H1z, fill: amber, line_width: 0.73}
    - {path: M8 44Q18 48 20 38, line_width: 3.4}
    - {path: M8 44Q18 48 20 38, stroke: navy, line_width: 1.2}
    - at: [23, 30]
      rotate: 22
      group:
        - {path: M-3-6V-12M3-6V-12, line_width: 1.8}
        - {path: M-7-6H7V0Q7 7 0 8Q-7 7-7 0z, fill: white}
    - {part: spark, at: [36, 12], with: {tint: amber}}
    - {part: spark, at: [21, 11], scale: 0.67, with: {tint: amber}}
    - {part: spark, at: [105, 42], with: {tint: amber}}

  cracked-glassware:
    - {path: M28 51Q24 47 36 46H84Q100 46 96 50Q90 55 74 53T46 54Q30 54 28 51z, fill: leaf}
    - {path: M40 48Q36 48 38 44L48 25L53 32L57 27L61 36L66 31L76 44Q78 48 74 48z, fill: white}
    - {path: M41 38H71.5L76 44Q78 48 74 48H40Q36 48 38 44z, fill: leaf}
    - {path: M57 27L55 38L59 42L57 48, line_width: 0.7}
    - at: [68, 22]
      rotate: 28
      group:
        - {path: M-4-16V-6L-10 4L-5 8L-1 2L4 10L9 3L4-6V-16z, fill: white}
        - {rect: [-5.5, -18, 11, 2.5], radius: 1, fill: steel}
    - {path: M33 22l7 4-6 5zM84 30l8-2-3 8zM44 12l5 2-4 4zM18 47l4-7 4 7z, fill: sky}
    - {part: drop, at: [92, 16], scale: 0.9, with: {tint: leaf}}
    - {part: drop, at: [25, 31], scale: 0.7, with: {tint: leaf}}
    - {part: drop, at: [101, 37], scale: 0.8, with: {tint: leaf}}

  burst-pipe:
    - {path: M18 51Q14 47 30 46H92Q108 47 102 51Q90 55 60 53T18 51z, fill: sky}
    - {path: M57 17C52 26 42 30 38 46Q44 50 49 46Q55 51 60 46Q66 51 71 46Q77 50 82 46C78 30 68 26 63 17z, fill: sky}
    - {path: M57 27Q51 34 49 41M60 30V41M64 27Q70 34 71 41, stroke: white, line_width: 1.4}
    - {path: M8 11H56L53 15L58 17L55 21H8zM112 11H63L61 14L66 17L63 21H112z, fill: steel}
    - {rect: [18, 9, 5, 14], radius: 1, fill: slate}
    - {rect: [40, 9, 5, 14], radius: 1, fill: slate}
    - {circle: [90, 16, 9], line_width: 4}
    - {circle: [90, 16, 9], stroke: coral, line_width: 2}
    - {path: M82 16H98M90 8V24, line_width: 1.5}
    - {circle: [90, 16, 2.2], fill: amber}
    - {part: drop, at: [30, 33], with: {tint: sky}}
    - {part: drop, at: [91, 36], scale: 0.9, with: {tint: sky}}
    - {part: drop, at: [60, 7], scale: 0.7, with: {tint: sky}}
    - {part: drop, at: [21, 39], scale: 0.6, with: {tint: sky}}

  press-conference:
    - at: [41, 25]
      rotate: -28
      group:
        - {path: M-2.5 0L-1.5 24H1.5L2.5 0z, fill: navy}
        - {rect: [-5, -15, 10, 15], radius: 5, fill: coral}
        - {path: M-5-9H5M-5-5H5, line_width: 0.6}
        - {rect: [-5.5, 1, 11, 7], radius: 1, fill: white}
        - {circle: [0, 4.5, 1.7], fill: coral, stroke: none}
    - at: [79, 25]
      rotate: 28
      group:
        - {path: M-2.5 0L-1.5 24H1.5L2.5 0z, fill: navy}
        - {rect: [-5, -15, 10, 15], radius: 5, fill: amber}
        - {path: M-5-9H5M-5-5H5, line_width: 0.6}
        - {rect: [-5.5, 1, 11, 7], radius: 1, fill: white}
        - {circle: [0, 4.5, 1.7], fill: amber, stroke: none}
    - at: [60, 19]
      group:
        - {path: M-2.5 0L-1.5 24H1.5L2.5 0z, fill: navy}
        - {rect: [-5, -15, 10, 15], radius: 5, fill: azure}
        - {path: M-5-9H5M-5-5H5, line_width: 0.6}
        - {rect: [-5.5, 1, 11, 7], radius: 1, fill: white}
        - {circle: [0, 4.5, 1.7], fill: azure, stroke: none}
    - {path: M32 41H88L85 53H35z, fill: wood}
    - {rect: [29, 39, 62, 4], radius: 1, fill: "#a96b3a"}
    - {rect: [11, 24, 7, 4], fill: steel}
    - {rect: [8, 27, 19, 13], radius: 2, fill: navy}
    - {circle: [17.5, 33.5, 4.2], fill: sky}
    - {part: spark, at: [14, 15], scale: 2.0, with: {tint: white}}
    - {path: M96 8H110Q113 8 113 11V22Q113 25 110 25H103L98 30V25H96Q93 25 93 22V11Q93 8 96 8z, fill: white}
    - {path: M100 14a3 3 0 1 1 4.5 2.6Q103 17.4 103 19M103 22h.1, stroke: coral, line_width: 1.5}

  spoiled-batch:
    - {path: M36 20v26a3 3 0 0 0 6 0V20z, fill: white}
    - {path: M36 32v14a3 3 0 0 0 6 0V32z, fill: "#9aa83a"}
    - {rect: [35, 18, 8, 2.4], radius: 1, fill: steel}
    - {path: M50 20v26a3 3 0 0 0 6 0V20z, fill: white}
    - {path: M50 27v19a3 3 0 0 0 6 0V27z, fill: "#7d6a3a"}
    - {rect: [49, 18, 8, 2.4], radius: 1, fill: steel}
    - {path: M64 20v26a3 3 0 0 0 6 0V20z, fill: white}
    - {path: M64 21v25a3 3 0 0 0 6 0V21z, fill: leaf}
    - {rect: [63, 18, 8, 2.4], radius: 1, fill: steel}
    - {path: M78 20v26a3 3 0 0 0 6 0V20z, fill: white}
    - {path: M78 34v12a3 3 0 0 0 6 0V34z, fill: "#9aa83a"}
    - {rect: [77, 18, 8, 2.4], radius: 1, fill: steel}
    - {path: M62 21Q59 16 63 14Q63 9 68 11Q74 10 73 16Q75 20 72 22V27Q70 29 69 26V21z, fill: leaf}
    - {rect: [29, 31, 62, 4], radius: 1, fill: aqua}
    - {rect: [29, 48, 62, 4], radius: 1, fill: aqua}
    - {path: M31 35V48M89 35V48, line_width: 1.8}
    - {path: M39 14c-3-4 3-5 0-10M53 14c-3-4 3-5 0-10M82 14c-3-4 3-5 0-10, stroke: "#7d8a24"}
    - {part: germ, at: [17, 24], scale: 1.06, with: {tint: "#9aa83a"}}
    - {part: germ, at: [102, 18], scale: 0.81, with: {tint: "#9aa83a"}}
    - {part: germ, at: [103, 38], with: {tint: "#9aa83a"}}
    - {path: M14 52H106M8 52h3M109 52h3}

  surprise-audit:
    - at: [50, 29]
      rotate: -6
      group:
        - {rect: [-18, -22, 36, 46], radius: 2.5, fill: wood}
        - {rect: [-14.5, -18, 29, 39], fill: white}
        - {rect: [-7, -25, 14, 7], radius: 2, fill: steel}
        - {rect: [-11, -13, 5, 5]}
        - {path: M-3 -10.5H11, stroke: slate}
        - {rect: [-11, -4, 5, 5]}
        - {path: M-3 -1.5H11, stroke: slate}
        - {rect: [-11, 5, 5, 5]}
        - {path: M-3 7.5H11, stroke: slate}
        - {rect: [-11, 13, 5, 5]}
        - {path: M-3 15.5H11, stroke: slate}
        - {path: M-10.5-11l2 2 4-6M-10.5-2l2 2 4-6, stroke: aqua, line_width: 1.5}
        - {path: M-12 4l7 7m0-7l-7 7, stroke: coral, line_width: 1.5}
    - {path: M89 35L102 49, line_width: 5.7}
    - {path: M89 35L102 49, stroke: navy, line_width: 3.5}
    - {circle: [80, 25, 14], fill: steel}
    - {circle: [80, 25, 11], fill: white}
    - at: [80, 25]
      scale: 1.8
      group:
        - {path: M2.2-2Q1.6-3 0-3C-3-3-3-.5 0 0S3 3 0 3Q-1.8 3-2.4 1.9M0-4.4V4.4, stroke: coral, line_width: 0.61}
    - {path: M8 50V42L22 36L28 42V50z, fill: amber}
    - {path: M8 42H28}
    - {circle: [14, 46, 1.4], fill: wood, stroke: none}
    - {circle: [22, 46.5, 1.8], fill: wood, stroke: none}

  supply-shortage:
    - {path: M14 6V52M106 6V52, line_width: 3.7}
    - {path: M14 6V52M106 6V52, stroke: slate, line_width: 1.5}
    - {rect: [14, 21, 92, 3], fill: steel}
    - {rect: [14, 49, 92, 3], fill: steel}
    - {path: M25 9v9a3 3 0 0 0 6 0V9z, fill: white}
    - {path: M25 15v3a3 3 0 0 0 6 0V15z, fill: white}
    - {rect: [24, 7, 8, 2.4], radius: 1, fill: steel}
    - {path: M106 6L88 8M106 6L93 16M106 6L102 20M92 7.5Q96 10 96 13.5Q100 13 103 16M98 7Q100 9 100 10.5Q102 10 104 12, line_width: 0.5}
    - {path: M42 29L49 23H73L80 29z, fill: "#8a5636"}
    - {rect: [42, 29, 38, 20], fill: wood}
    - {path: M42 29L31 21L39 17L49 23zM80 29L92 22L83 17L73 23z, fill: "#e9c08f"}
    - {rect: [53, 34, 16, 10], fill: white}
    - {path: M58 36l6 6m0-6l-6 6, stroke: coral, line_width: 1.4}
    - {path: M57 9a3.5 3.5 0 1 1 5 3.2Q60.5 13 60.5 15M60.5 18h.1, line_width: 1.5}

  frozen-accounts:
    - {path: M36 14L44 6H86V44L78 52H36z, fill: sky}
    - {path: M36 14H78V52M78 14L86 6, line_width: 0.8}
    - {path: M50 31V26a7 7 0 0 1 14 0V31, line_width: 4.6}
    - {path: M50 31V26a7 7 0 0 1 14 0V31, stroke: steel, line_width: 2.4}
    - {rect: [45, 30, 24, 18], radius: 2.5, fill: amber}
    - at: [57, 39]
      scale: 1.4
      group:
        - {path: M2.2-2Q1.6-3 0-3C-3-3-3-.5 0 0S3 3 0 3Q-1.8 3-2.4 1.9M0-4.4V4.4, line_width: 0.79}
    - {path: M36 14H78V18L75 25L73 18L69 22L67 17H47L45 23L42 18L39 27L36 19z, fill: white, line_width: 0.8}
    - {path: M81 26l3-3M81 33l3-3, stroke: white, line_width: 1.4}
    - {path: M25.9 24L19 20M25.7 20.9L22.8 22.2L23.2 25.4M19 28L19 20M21.5 26.3L19 24.4L16.5 26.3M12.1 24L19 20M14.8 25.4L15.2 22.2L12.3 20.9M12.1 16L19 20M12.3 19.1L15.2 17.8L14.8 14.6M19 12L19 20M16.5 13.7L19 15.6L21.5 13.7M25.9 16L19 20M23.2 14.6L22.8 17.8L25.7 19.1, stroke: azure, line_width: 0.9}
    - {path: M108.9 38L102 34M108.7 34.9L105.8 36.2L106.2 39.4M102 42L102 34M104.5 40.3L102 38.4L99.5 40.3M95.1 38L102 34M97.8 39.4L98.2 36.2L95.3 34.9M95.1 30L102 34M95.3 33.1L98.2 31.8L97.8 28.6M102 26L102 34M99.5 27.7L102 29.6L104.5 27.7M108.9 30L102 34M106.2 28.6L105.8 31.8L108.7 33.1, stroke: azure, line_width: 0.9}
    - {path: M27.9 45.2L24 43M27.8 43.5L26.1 44.2L26.4 46M24 47.5L24 43M25.4 46.5L24 45.5L22.6 46.5M20.1 45.2L24 43M21.6 46L21.9 44.2L20.2 43.5M20.1 40.8L24 43M20.2 42.5L21.9 41.8L21.6 40M24 38.5L24 43M22.6 39.5L24 40.5L25.4 39.5M27.9 40.8L24 43M26.4 40L26.1 41.8L27.8 42.5, stroke: azure, line_width: 0.9}
    - {path: M102.9 14.2L99 12M102.8 12.5L101.1 13.2L101.4 15M99 16.5L99 12M100.4 15.5L99 14.5L97.6 15.5M95.1 14.2L99 12M96.6 15L96.9 13.2L95.2 12.5M95.1 9.8L99 12M95.2 11.5L96.9 10.8L96.6 9M99 7.5L99 12M97.6 8.5L99 9.5L100.4 8.5M102.9 9.7L99 12M101.4 9L101.1 10.8L102.8 11.5, stroke: azure, line_width: 0.9}

  computer-virus:
    - {path: M54 44L52 50H68L66 44z, fill: slate}
    - {rect: [45, 49.5, 30, 2.5], radius: 1, fill: steel}
    - {rect: [31, 4, 58, 40], radius: 3, fill: steel}
    - {rect: [34, 7, 52, 32], radius: 1, fill: navy}
    - {path: M53 18L48 14M52 24H46M53 29L48 34M67 18L72 14M68 24H74M67 29L72 34M58 13L55 9.5M62 13L65 9.5, stroke: leaf, line_width: 1.4}
    - {circle: [60, 16, 4], fill: leaf, stroke: none}
    - {ellipse: [52, 16.5, 16, 19], fill: leaf, stroke: none}
    - {path: M60 19V35M53 19H67}
    - {path: M37 11h5M37 14h3M78 32h5M80 35h3, stroke: coral}
    - at: [17, 24]
      rotate: -10
      group:
        - {path: M0-9L10 8H-10z, fill: amber}
        - {path: M0-3V2M0 5h.1, line_width: 1.6}
    - at: [102, 17]
      scale: 0.85
      rotate: 12
      group:
        - {path: M0-9L10 8H-10z, fill: amber, line_width: 1.29}
        - {path: M0-3V2M0 5h.1, line_width: 1.6}
    - at: [101, 40]
      scale: 0.6
      rotate: -8
      group:
        - {path: M0-9L10 8H-10z, fill: amber, line_width: 1.83}
        - {path: M0-3V2M0 5h.1, line_width: 1.6}
    - {path: M14 52H106M8 52h3M109 52h3}

  fever-in-the-lab:
    - at: [66, 27]
      rotate: -26
      group:
        - {path: M-24-5H34a5 5 0 0 1 0 10H-24a8.5 8.5 0 1 1 0-10z, fill: white}
        - {circle: [-30.7, 0, 5.5], fill: coral, stroke: none}
        - {path: M-28 0H28, stroke: coral, line_width: 3.4}
        - {path: M-16-5v2.6M-10-5v2.6M-4-5v2.6M2-5v2.6M8-5v2.6M14-5v2.6M20-5v2.6M26-5v2.6M32-5v2.6, line_width: 0.8}
    - at: [-1, -4]
      group:
        - {path: M17 24L14 10Q21 13 27 8L26 24z, fill: white}
        - {rect: [8, 22, 26, 14], radius: 1.5, fill: aqua}
        - {circle: [21, 29, 3], fill: foam, stroke: none}
    - {path: M88 50c-3-4 3-6 0-11M96 46c-3-4 3-6 0-11M104 41c-3-4 3-6 0-11, stroke: coral, line_width: 1.4}
    - {part: germ, at: [50, 12], with: {tint: leaf}}
    - {part: germ, at: [70, 46], scale: 0.81, with: {tint: leaf}}
    - {part: germ, at: [63, 7], scale: 0.56, with: {tint: leaf}}
