// Italian suits: coins, cups, swords and cudgels, with courts at full length as in the south.

import {
  BLUE, BROWN, CREAM, GOLD, GREEN, INK, LEAF, OCHRE, RED, STEEL, WHITE,
  around, at, beads, disc, dot, flat, group, line, mirrored, rod, shape, star,
} from "./draw.js";
import { hand, horseHead, kingHead, pageHead, riderHead } from "./figures.js";

// Coins and cups are about 22 high, and swords and cudgels 42, about the origin.
const coin = () => [
  disc(0, 0, 10.5, GOLD), beads("M0 -8.700A8.7 8.7 0 1 1 0 8.700A8.7 8.7 0 1 1 0 -8.7", OCHRE, 1.2, 2.733),
  dot(0, 0, 7.2, OCHRE), dot(0, 0, 6.5, "#fde28a"), flat(star(8, 6.3, 2.8), RED), dot(0, 0, 1.9, GOLD),
];
const cup = () => [
  shape("M-1.5 1V6Q-2 9 -7 10V12H7V10Q2 9 1.5 6V1Z", GOLD), shape("M-3.5 5Q0 2 3.5 5Q0 7.7 -3.5 5Z", GREEN),
  shape("M-9 -9Q-9.5 2 0 2.500Q9.5 2 9 -9Z", RED), line("M-5 -5Q-4.5 -1.5 -2.5 0M0 -5V.5M5 -5Q4.5 -1.5 2.5 0", GOLD, 1),
  shape("M-10 -11H10L9.2 -7H-9.200Z", GOLD), line("M-6 11H6", RED, 1),
];
const sword = () => [
  shape("M-3 9L-3.4 -14L0 -22L3.4 -14L3 9Z", STEEL), flat("M0 9V-21L3 -14L2.7 9Z", "#5b8fd0"),
  rod("M0 11V18", BLUE, 2.4), rod("M-7 8Q-5 11 0 10Q5 11 7 8", GOLD, 2), disc(0, 19.5, 2.2, GOLD),
];
const cudgel = (wood = GREEN) => [
  shape("M3 -2Q4 -10 10 -9Q9 -2 3 -2ZM-2 8Q-9 7 -8.5 1Q-3 2 -2 8Z", LEAF),
  shape("M-2 21L-2.7 0L-4 -6L-7 -9L-4.6 -11Q-6.5 -21 0 -21.500Q6.5 -21 5 -13L3 2L5 4L2.5 7L2 21Q0 22.5 -2 21Z", wood),
  line("M-1.8 -17Q-2 -10 -.7 -4M0 5V13", GOLD, 1), dot(2, -13, 1.1, GOLD), line("M-1.5 17H1.5", GOLD, 1.4),
];

const ribbon = (colour) => mirrored(() => [
  shape("M0 -3Q12 -8 19 -2Q24 3 30 -1L27 5L31 9Q22 11 16 4Q10 -1 0 4Z", colour),
  beads("M5 -1Q12 -3 17 1Q21 6 26 5", GOLD, 1.3, 3.5),
]);
const sprigs = () => mirrored(() => [
  line("M0 0Q9 -1 17 -9", GREEN, 1), shape("M7 -2Q4 -8 8 -12Q11 -7 7 -2ZM10 -3.500Q16 -5 19 -1Q14 1 10 -3.500Z", LEAF),
  disc(17, -9.5, 2, RED),
]);
const flower = () => [around(6, () => disc(0, -3, 2, RED)), disc(0, 0, 1.8, GOLD)];

const grid = (columns, rows) => rows.flatMap((y) => columns.map((x) => [x, y]));
const ROUND = new Map(Object.entries({
  2: [1.75, grid([0], [-27, 27])], 3: [1.45, grid([0], [-41, 0, 41])], 4: [1.1, grid([-12.5, 12.5], [-27, 27])],
  5: [1.1, [...grid([-12.5, 12.5], [-38, 38]), [0, 0]]], 6: [1.08, grid([-12.5, 12.5], [-42, 0, 42])],
  7: [1.05, [...grid([-12.5, 12.5], [-48, 14, 48]), [0, -17]]],
}));
const LONG = new Map(Object.entries({
  2: [2.7, [[0, 0, -15], [0, 0, 15]]], 3: [2.7, [[0, 0, -19], [0, 0, 19], [0, 0]]],
  4: [1.3, grid([-11, 11], [-33, 33])], 5: [1.15, [...grid([-14, 14], [-37, 37]), [0, 0]]],
  6: [1.12, grid([-15.5, 0, 15.5], [-31, 31])], 7: [0.98, [...grid([-15, 0, 15], [-43, 43]), [0, 0, 90]]],
}));

function pips(rank, emblem, long) {
  const [scale, places] = (long ? LONG : ROUND).get(rank) ?? [];
  const slim = long ? Math.min(0.88, 1.15 / scale) : 1;
  return places && [
    places.map(([x, y, turn = 0], index) =>
      at(50 + x, 75 + y, scale, turn, group(`scale(${slim} 1)`, emblem(index % 2 ? RED : GREEN)))),
    rank === "4" && at(50, 75, long ? 0.8 : 1.2, 0, flower()),
  ];
}

const ace = (emblem, long, { main }) => long
  ? [at(50, 75, 2.85, 0, emblem()), at(50, 72, 1, 0, ribbon(main), flower())]
  : [at(50, 75, 2.3, 0, emblem()), at(50, 75, 1, 0, around(2, () => at(0, -37, 1.05, 0, sprigs(),
  at(0, -14, 1, 0, flower()))))];

const ground = () => [flat("M10 139Q14 130 42 130Q68 130 71 139Q42 144 10 139Z", "#bcd68c"),
  line("M17 136l-1 -4m3 4l1 -5", GREEN)];
const legs = (left, right) => [
  rod("M-5 10L-7 33L-7 52", left, 5.5), rod("M5 10L7 33L6 52", right, 5.5),
  shape("M-10.5 45H-3.500V57H-17Q-15 54 -10.5 52ZM2.5 45H9.500V52Q14 54 16 57H2.500Z", BROWN),
];
const raised = (held, colour) => [rod("M10 -25L20 -13L28 -21", colour, 6), held(29, -23), hand(29, -23)];

const page = ({ main, second }, held) => at(46, 80, 1, 0,
  shape("M-11 -29Q-24 -5 -24 22Q-10 27 10 18Z", second), legs(GOLD, second), raised(held, GOLD),
  shape("M-12 -28Q0 -34 12 -28L9 -4L15 18Q0 23 -15 18L-9 -4Z", main),
  line("M-13 15.500Q0 20 13 15.500M-5 0L-7 16M5 0L7 16", GOLD, 1.3), beads("M0 -23V-7", GOLD, 2, 4.5),
  rod("M-9 -3H9", BROWN, 2.5), disc(0, -3, 2.2, GOLD), rod("M-11 -25L-20 -13L-13 -5", GOLD, 6), hand(-11, -4),
  at(0, -44, 0.92, 0, pageHead(second, BROWN, main)),
  mirrored(() => shape("M0 -28L4.5 -32.500L10 -29.500L6 -24Z", WHITE)));

const king = ({ main, second }, held) => at(46, 80, 1, 0,
  shape("M-13 -28Q-24 5 -28 52H23Q22 5 13 -28Z", main), legs(WHITE, WHITE),
  shape("M-10 -28H10L13 42Q0 46 -14 42Z", second), line("M-12 39Q0 43 11.5 39M0 -2V40", GOLD, 2),
  rod("M-10 -3H10", GOLD, 2.5),
  shape("M-7 -26Q-9 15 -13 52H-20Q-15 15 -13 -26ZM7 -26Q9 15 12 52H18Q15 15 13 -26Z", WHITE),
  beads("M-11 -8Q-13 20 -16.5 50M11 -8Q13 20 15 50", INK, 1.5, 7), raised(held, main),
  rod("M-13 -23L-20 -10L-11 -4", main, 6.5), hand(-8, -3),
  shape("M-5 -32L-16 -27Q-18 -17 0 -15Q18 -17 16 -27L5 -32Z", WHITE), beads("M-13 -24Q0 -13 14 -25", INK, 1.5, 4.8),
  at(0, -44, 0.92, 0, kingHead(main)));

const rider = ({ main, second, horse }, held) => [
  shape("M17 87Q6 88 8 104Q9 112 6 119Q16 113 15 98Z", INK),
  rod("M29 103L31 118L29 133M58 103L59 119L57 133", horse, 3.6),
  rod("M21 100L18 118L19 134M65 98L66 118L65 134", horse, 4.2),
  flat("M16 133h6l1.5 4h-8ZM26.5 132h5l1.5 4h-7ZM54.5 132h5l1.5 4h-7ZM62 133h6l1.5 4h-8Z", INK),
  shape("M56 83Q44 87 28 83Q14 82 14 96Q15 108 25 108Q42 112 62 108Q76 103 76 85Z", horse),
  at(67, 86, 0.95, 0, horseHead(horse, INK, RED)),
  shape("M28 83Q42 87 54 83L55 103Q42 107 28 103Z", second),
  line("M30 100.500Q42 104 53 100.500M55 94Q66 98 74 92", GOLD, 1.6),
  shape("M36 53Q27 66 21 80Q30 85 40 81Z", second), rod("M48 57L59 52L66 42", GOLD, 5), held(67, 41, 0.78),
  hand(67, 41),
  rod("M42 81L50 93L46 108", GOLD, 5.5), shape("M43.5 101L51 102.500L49 110L55 114H42Z", BROWN),
  shape("M35 54Q43 49 52 54L50 74L53 85Q43 89 33 85L36 74Z", main), rod("M36.5 74H49.5", BROWN, 2),
  rod("M37 57L37 69L51 76", GOLD, 5), line("M53 77L59 79.5", RED, 1.4), hand(53, 77),
  at(44, 39, 0.82, 0, riderHead(second, main)),
];

const COURTS = new Map(Object.entries({ F: page, C: rider, R: king }));

// The corner shows a silhouette, which nobody will count among the pips.
const SILHOUETTES = new Map([
  [coin, (colour) => [dot(0, 0, 10, colour), dot(0, 0, 7.5, GOLD), flat(star(4, 6, 2.5), colour)]],
  [cup, (colour) => flat("M-9 -10H9Q9 1 1.8 2.5V6Q3 8.5 7 9V11H-7V9Q-3 8.5 -1.8 6V2.5Q-9 1 -9 -10Z", colour)],
  [sword, (colour) => flat("M0 -13L3.6 -7L3 7H8V10.5H1.8V15L3 17L0 19L-3 17L-1.8 15V10.5H-8V7H-3L-3.6 -7Z", colour)],
  [cudgel, (colour) => flat("M-2 18L-3 3L-8 -1L-4.2 -2Q-8 -12 0 -12.5Q8 -12 4.3 -1L3.6 3L7.5 4L3 8L2 18Z", colour)],
]);

function suit(emblem, ink, livery) {
  const long = emblem === sword || emblem === cudgel;
  const held = (x, y, size = 1) => at(x, y - (long ? 18 : 14) * size, 1.2 * size, 0, emblem());
  const picture = (rank) => {
    if (COURTS.has(rank)) return [ground(), COURTS.get(rank)(livery, held)];
    return rank === "A" ? ace(emblem, long, livery) : pips(rank, emblem, long);
  };
  return (colour = ink) => ({ colour, mark: () => SILHOUETTES.get(emblem)(colour), picture });
}

export const coins = suit(coin, OCHRE, { main: RED, second: BLUE, horse: CREAM });
export const cups = suit(cup, RED, { main: GREEN, second: RED, horse: "#c98d57" });
export const swords = suit(sword, BLUE, { main: BLUE, second: RED, horse: WHITE });
export const cudgels = suit(cudgel, GREEN, { main: RED, second: GREEN, horse: "#b9b4b0" });
