// Numbered trumps, each a small scene seen from both ends, and the card that has no suit.

import {
  BLUE, BROWN, CREAM, FRAME, GOLD, GREEN, INK, LEAF, PURPLE, RED, STEEL, WHITE,
  around, at, beads, bothWays, disc, dot, element, flat, line, mirrored, rod, shape, star, times,
} from "./draw.js";
import { face, hand } from "./figures.js";

const DAY = ["#d3e8f3", "#9cc673"], DAWN = ["#fbdfc5", "#c9c070"], SEA = ["#dff0ee", "#5b9fd0"], NIGHT = ["#2b3674", "#3f6a66"];

// Each emblem keeps within 24 of the origin, and stands on y = 24.
const SCENES = [
  [DAWN, () => [ // a songbird
    rod("M-22 20Q0 14 22 19", BROWN, 2), line("M-1 9V17M4 9V17", INK, 1),
    shape("M-23 9L-10 -1Q-3 -5 0 -12Q5 -20 12 -15Q16 -11 14 -3Q13 11 -1 11L-10 8L-20 14Z", BLUE),
    shape("M14 -7Q15 10 0 11Q8 4 7 -5Z", RED), shape("M14 -13L21 -11L14.5 -8ZM3 -3Q2 8 -13 5Q-6 -4 3 -3Z", GOLD),
    disc(9.5, -12, 1.5, WHITE),
  ]],
  [DAY, () => [ // cherries
    line("M-10 6Q-7 -10 3 -19Q4 -4 10 7", BROWN, 1.6), shape("M3 -19Q14 -25 22 -13Q10 -9 3 -19Z", LEAF),
    [-10, 10].map((x) => [disc(x, 12, 9, RED), line(`M${x - 5.5} 11q1 -4 4 -4.5`, WHITE, 1.4)]),
  ]],
  [DAWN, () => [ // a tulip
    rod("M0 0V24", GREEN, 1.5), mirrored(() => shape("M1 24Q3 8 18 3Q17 20 1 24Z", LEAF)),
    shape("M0 -24Q11 -14 0 0Q-11 -14 0 -24Z", GOLD), mirrored(() => shape("M-1 3Q-3 -14 12 -21Q15 3 -1 3Z", RED)),
  ]],
  [DAY, () => [ // a windmill
    shape("M-10 24L-6 -5H6L10 24Z", CREAM), shape("M-8 -4Q0 -20 8 -4ZM-3 24V17Q0 12 3 17V24Z", RED),
    at(0, -6, 1, 45, around(4, () => [shape("M0 -5H6V-23H0Z", WHITE), line("M0 0V-23M0 -11H6M0 -17H6", BROWN, 1.2)]),
    disc(0, 0, 2, GOLD)),
  ]],
  [DAWN, () => at(0, 0, 1, 35, // a key
    rod("M0 -7V24M0 22H8M0 15H8M-3 -2H3", GOLD, 3.2), rod("M0 -7A8 8 0 1 1 .1 -7", GOLD, 3.5),
    beads("M0 -7A8 8 0 1 1 .1 -7", RED, 1.8, 6.25))],
  [SEA, () => at(0, 2, 1, -20, // a fish
    shape("M-11 0L-24 -10Q-20 0 -24 10ZM-5 -7L-2 -17L10 -8ZM0 7L-2 15L9 8Z", RED),
    shape("M-15 0Q6 -20 23 0Q6 19 -15 0Z", GOLD),
    line("M11 -7Q7 0 11 7M4 -6q-4 3 0 6q-4 3 0 6M-3 -4q-3 2 0 4q-3 2 0 4"), dot(15.5, -2, 1.4, INK))],
  [SEA, () => [ // a ship
    line("M0 15V-25", INK, 1.2), shape("M2 -19Q18 -7 19 11H2ZM-2 -15Q-9 0 -19 11H-2Z", WHITE),
    shape("M0 -25L11 -22.500L0 -20ZM-23 14H23L15 24H-16Z", RED), beads("M-12 18.500H13", GOLD, 2.2, 6),
  ]],
  [DAWN, () => [ // an hourglass
    shape("M-10 -20Q-11 -6 -1.5 1Q-11 8 -10 22H10Q11 8 1.5 1Q11 -6 10 -20Z", WHITE),
    flat("M-8 -10Q-5 -4 0 0Q5 -4 8 -10ZM-9 21L0 11L9 21Z", GOLD),
    line("M0 0V12", GOLD, 1), rod("M-13 -20V22M13 -20V22", GOLD, 1.3), rod("M-15 -21H15M-15 23H15", BROWN, 3),
  ]],
  [DAY, () => [ // a bell
    disc(0, 18, 4, BROWN), shape("M-18 16Q-11 9 -11 -3Q-11 -16 0 -16Q11 -16 11 -3Q11 9 18 16Z", GOLD),
    line("M-12 9H12M-10 -5H10", RED, 1.5),
    mirrored(() => shape("M0 -18Q12 -29 13 -19Q11 -13 0 -18Z", RED)), disc(0, -18, 2.3, RED),
  ]],
  [DAWN, () => [ // a wheel
    around(8, () => [rod("M0 0V-22", GOLD, 1.8), disc(0, -22.5, 2, GOLD)]), rod("M0 -16A16 16 0 1 1 -.1 -16", RED, 4),
    disc(0, 0, 5, BLUE),
  ]],
  [DAY, () => [ // scales
    mirrored(() => [line("M9 6L16 -14L23 6"), shape("M8 6H24Q16 17 8 6Z", RED)]),
    rod("M0 -19V22M-16 -14Q0 -19 16 -14", GOLD, 2), shape("M-10 24Q0 14 10 24Z", GOLD), disc(0, -21, 2.8, RED),
  ]],
  [SEA, () => [ // an anchor
    rod("M0 -15V21M-17 8Q-13 21 0 22Q13 21 17 8M0 -15A4 4 0 1 1 .1 -15", BLUE, 3), rod("M-10 -9H10", GOLD, 3),
    mirrored(() => shape("M19 1L22 12L12 9Z", BLUE)),
  ]],
  [DAY, () => [ // an apple tree
    shape("M-6 24Q-2 16 -3 2H3Q2 16 6 24Z", BROWN),
    shape("M-11 8A8 8 0 0 1 -17 -7A9 9 0 0 1 -7 -19A9 9 0 0 1 8 -19A9 9 0 0 1 17 -7A8 8 0 0 1 11 8Q0 12 -11 8Z", GREEN),
    [[-12, 1], [-8, -11], [2, -16], [0, -3], [11, -9], [10, 3]].map(([x, y]) => disc(x, y, 2.4, RED)),
  ]],
  [DAWN, () => [ // a butterfly
    mirrored(() => [
      shape("M0 2Q20 0 17 14Q9 27 0 6Z", GOLD), shape("M0 0Q8 -22 23 -17Q24 4 0 3Z", BLUE),
      disc(15, -9, 3.3, WHITE), disc(10.5, 10.5, 2.5, RED), line("M0 -7Q1 -17 6 -20"),
    ]), rod("M0 -7V13", BROWN, 2.5),
  ]],
  [NIGHT, () => [ // an owl
    rod("M-21 22H21", BROWN, 2.5), shape("M-13 -22L-6 -17H6L13 -22Q19 14 5 21H-5Q-19 14 -13 -22Z", "#b9824c"),
    shape("M0 -1Q15 8 4 20H-4Q-15 8 0 -1Z", CREAM),
    mirrored(() => [disc(6, -9, 5.7, CREAM), disc(6, -9, 3.3, GOLD), dot(6, -9, 1.8, INK),
    line("M1 8l2 2l2 -2M0 15l2 -2")]), shape("M-2 -5H2L0 1Z", GOLD),
  ]],
  [DAWN, () => [ // a tower
    line("M0 -13V-26"), shape("M0 -26L11 -23L0 -20Z", RED),
    shape("M-11 24L-9 -4L-13 -8V-17H-8V-13H-3V-17H3V-13H8V-17H13V-8L9 -4L11 24Z", STEEL),
    shape("M-4 24V16Q0 9 4 16V24ZM-2 6V1Q0 -2 2 1V6Z", BLUE), line("M-9 -4H9M-9 9H-4M5 4H9M5 12H10", INK, 0.5),
  ]],
  [NIGHT, () => [at(0, 0, 1, 22.5, shape(star(8, 17, 7), WHITE)), shape(star(8, 24, 7), GOLD), disc(0, 0, 3.5, RED)]],
  [NIGHT, () => [ // a crescent
    shape("M8 -21A21 21 0 1 0 16 14Q0 17 -3 6L1 3L-3 -2Q-5 -15 8 -21Z", GOLD), line("M-11 -4q2 2 4.5 0M-9 8q2 2 5 1"),
    at(13, -4, 1, 0, flat(star(5, 6, 2.5), WHITE)),
  ]],
  [DAY, () => [ // the sun
    at(0, 0, 1, 15, shape(star(12, 21, 12), RED)), shape(star(12, 25, 12), GOLD), disc(0, 0, 12, "#fde28a"),
    dot(-4, -2, 1.3, INK), dot(4, -2, 1.3, INK), line("M-5 4Q0 9 5 4M-7 -5q3 -2 5 0M7 -5q-3 -2 -5 0"),
  ]],
  [DAY, () => [ // a balloon
    line("M-5 10L-4 18M5 10L4 18"), shape("M-5 11C-28 -8 -15 -25 0 -25S28 -8 5 11Z", RED),
    shape("M-3 11C-15 -8 -9 -25 0 -25S15 -8 3 11Z", WHITE),
    shape("M-1 11Q-7 -16 0 -25Q7 -16 1 11Z", BLUE), shape("M-5.5 17H5.500L4 24H-4Z", GOLD),
  ]],
  [NIGHT, () => [ // the world
    disc(0, 0, 15, "#6db3e3"),
    shape("M-11 -9Q-4 -15 -1 -10L-5 -4L0 1L-4 12L-8 3L-13 -2ZM5 -11L12 -8L14 2L9 9L6 1L2 -4Z", LEAF),
    mirrored(() => times(7, (leaf) => at(0, 0, 1, -22 * leaf, shape("M0 19Q4 16 10 18Q6 21 0 19Q6 21 8 25Q2 24 0 19Z", GOLD)))),
  ]],
];

const SKY = "M32 7H90Q93 7 93 10V75H7V59Q7 56 10 56H25Q29 56 29 52V10Q29 7 32 7Z";
const sparks = (colour) => [[35, 14], [87, 15], [88, 50], [34, 48]].map(([x, y]) => at(x, y, 1, 0, flat(star(4, 2.8, 0.9), colour)));

function scene([[sky, land], emblem], colour) {
  return [
    bothWays(() => [
      flat(SKY, sky), sparks(WHITE), flat("M7 66Q24 59 40 61Q66 52 93 62V75H7Z", land), at(61, 38, 1.05, 0, emblem()),
    ]),
    element("rect", { x: 7, y: 70.5, width: 86, height: 9, fill: colour }), beads("M12.5 75H90", GOLD, 2, 5),
    line(FRAME, colour, 1.4), disc(50, 75, 7.5, GOLD), at(50, 75, 1, 0, flat(star(8, 6.2, 2.8), colour)),
  ];
}

export const trumps = (colour = PURPLE) => ({
  colour,
  mark: () => [flat(star(8, 9.5, 5), colour), dot(0, 0, 2.8, GOLD)],
  picture: (rank) => /^[1-9]\d*$/.test(rank) && rank <= SCENES.length && scene(SCENES[rank - 1], colour),
});

export const jesterStar = () => flat(star(5, 12, 4.8), PURPLE);

/** A jester with his lute. */
export const jester = () => [
  flat(FRAME, CREAM), line(FRAME, PURPLE, 1.4),
  [[85, 44], [15, 66], [15, 112], [36, 50]].map(([x, y]) => at(x, y, 0.3, 0, jesterStar())),
  rod("M46 98L36 115L41 132", RED, 6), rod("M56 98L60 116L56 132", GOLD, 6),
  shape("M44 130V137H30Q25 135 26 130Q31 135 38 131Z", GOLD), shape("M53 130V137H64Q69 135 68 130Q64 135 59 131Z", RED),
  shape("M53 55L40 59L39 88L33 105L43 100L51 108Z", PURPLE), shape("M53 55L67 59L63 88L67 104L59 100L51 108Z", RED),
  rod("M65 62L76 75L77 64", PURPLE, 6),
  at(47, 84, 1, 56,
    rod("M0 -12V-38", BROWN, 3.5), shape("M-3 -38L-2 -46H4L3 -38Z", GOLD),
    shape("M0 -19C6 -13 12 -4 11 4C9 16 -9 16 -11 4C-12 -4 -6 -13 0 -19Z", GOLD),
    disc(0, -3, 3.7, BROWN), line("M-1 7V-38M1 7V-38", CREAM, 0.4), line("M-4 7.500H4", INK, 1.5)),
  hand(75, 65), rod("M41 62L28 75L39 84", RED, 6), hand(42, 85),
  at(55, 42, 1, 0,
    shape("M-10 -6Q-13 8 -6 13H7Q13 8 10 -6Z", PURPLE), face(),
    shape("M-6 12L-17 20L-8 19L-7 26L0 20L6 26L8 19L16 20L6 12Q0 15 -6 12Z", GOLD),
    shape("M-6 -9Q-6 -24 6 -29Q2 -20 6 -9Z", GREEN), shape("M0 -8Q-6 -27 -21 -16Q-12 -16 -10 -6Z", RED),
    shape("M0 -8Q10 -27 24 -15Q13 -17 10 -6Z", PURPLE),
    rod("M-9.5 -6.500Q0 -9.5 9.5 -6.5", GOLD, 2), disc(-21, -14, 2.2, GOLD), disc(7, -29, 2.2, GOLD),
    disc(24, -13, 2.2, GOLD)),
];
