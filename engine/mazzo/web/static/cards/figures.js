// The heads of the court cards, each centred on the face, which is 18 wide and looks a little to the right.

import { BROWN, GOLD, INK, RED, SKIN, WHITE, beads, disc, dot, flat, line, mirrored, shape, times } from "./draw.js";

const GREY = "#e9e6e0";

export const face = () => [
  shape("M-4 6V15Q0 19 4 15V6Z", SKIN),
  shape("M-8.5 -9H8.500Q10 2 6.5 7.500Q4 11.5 1 11.500Q-3 11.5 -6 7.500Q-9.5 2 -8.5 -9Z", SKIN),
  dot(-4.3, 3.8, 2, "#f6b3a0"), dot(6, 3.8, 1.5, "#f6b3a0"),
  line("M-5.8 -3.400Q-3.5 -5 -1 -3.600M7.2 -3.600Q4.5 -5.2 2 -3.400L2.8 3.200L.6 3.8", INK, 0.55),
  [-3.2, 5].map((x) => [
    flat(`M${x - 2.2} -1q2.2 -2 4.2 0q-2 1.6 -4.2 0`, WHITE),
    line(`M${x - 2.2} -1q2.2 -2 4.2 0`), dot(x + 0.3, -0.9, 1, INK),
  ]),
  flat("M-1.5 6.600Q.3 5.5 1.3 6.200Q2.4 5.5 3.9 6.600Q1.3 9 -1.5 6.600Z", RED),
];

const bob = (hair) => mirrored(() => [
  shape("M0 -10H9Q13 -3 12.5 4Q16 9 11.5 11.500Q7 13 0 9Z", hair),
  line("M10.5 -4Q11.5 2 10 6Q10 9.5 12.5 8", INK, 0.45),
]);

export const kingHead = (cloth) => [
  bob(GREY), face(),
  shape("M-8.5 2Q-9 15 1 22Q10.5 15 8.8 2Q7 8 4.5 8Q1.3 10.5 -2 8Q-6 8 -8.5 2Z", GREY),
  line("M-4.5 11Q-4 15 -2 17M1 12V19M6 11Q5.5 15 4 17", INK, 0.45),
  shape("M1.4 4.300Q-2.5 3.5 -5.5 8Q-1 8 1.4 5.800Q4 8 7.5 7.700Q5 3.5 1.4 4.300Z", GREY),
  shape("M-10 -11Q-11 -22 0 -22Q11 -22 10 -11Z", cloth),
  shape("M-10 -9L-14 -21L-6.5 -14.500L0 -23.500L6.5 -14.500L14 -21L10 -9Z", GOLD),
  disc(-14, -21.5, 1.6, GOLD), disc(0, -24, 1.7, GOLD), disc(14, -21.5, 1.6, GOLD), disc(0, -15.5, 1.5, RED),
  shape("M-10.7 -11Q0 -13 10.7 -11L10 -6.500Q0 -8.5 -10 -6.500Z", GOLD),
  beads("M-7.5 -9.200Q0 -10.7 7.8 -9.2", RED, 2, 3.75),
];

export const queenHead = (cloth, hair) => [
  shape("M-8 -12Q-17 -3 -18 22H18Q17 -3 8 -12Z", cloth),
  mirrored(() => [
    shape("M0 -11H8Q13 -5 11.5 3Q14.5 8 12 12Q14 19 8 21Q4 16 0 10Z", hair),
    line("M10 2Q11.5 8 9 11Q11 15 9 18", INK, 0.45),
  ]),
  face(),
  mirrored(() => shape("M0 -11H8Q11 -6 9.3 1Q8 -6 0 -8Z", hair)),
  shape("M-8.5 -9L-11.5 -18Q-7 -13.5 -5.5 -19.500Q-2.5 -14 0 -22Q2.5 -14 5.5 -19.500Q7 -13.5 11.5 -18" +
    "L8.5 -9Q0 -11.5 -8.5 -9Z", GOLD),
  times(5, (index) => disc((index - 2) * 5.7, [-18.5, -20.5, -23][Math.min(index, 4 - index)], 1.3, WHITE)),
  dot(0, -13.3, 1.4, RED),
];

export const pageHead = (cloth, hair, plume) => [
  bob(hair), face(),
  shape("M1 -13Q-3 -27 -19 -22Q-15 -21 -16 -18Q-12 -19 -12 -15.500Q-7 -16 1 -13Z", plume),
  shape("M-10 -7Q-17 -12 -9 -16Q2 -21 12 -16Q18 -11 10 -7Z", cloth),
  shape("M-10.3 -9.700Q0 -12 10.3 -9.700L10 -6Q0 -8.3 -10 -6Z", GOLD), disc(-3, -13.5, 1.6, GOLD),
];

export const riderHead = (cloth, plume) => [
  bob(BROWN), face(),
  flat("M1.4 4.300Q-2 4 -5 6.800Q-1 7 1.4 5.500Q4 7 7 6.600Q4.5 4 1.4 4.300Z", BROWN),
  shape("M4 -16Q0 -29 -13 -23Q-20 -19 -18 -11Q-15 -17 -9 -16Z", plume),
  shape("M-9 -9Q-9 -20 1 -19.500Q9 -19 9 -9Z", cloth), line("M-8 -12.500Q0 -14.5 8 -12.5", GOLD, 2),
  shape("M-16 -5Q-10 -12 1 -11.500Q10 -11.5 16 -13Q14 -6 1 -7Q-9 -7.5 -16 -5Z", cloth),
];

export const hand = (x, y) => [disc(x, y, 3.1, SKIN), line(`M${x} ${y - 1}h2.600M${x} ${y + 1}h2.6`, INK, 0.4)];

/** From the chest up, facing right, with the foot of the neck on the origin. */
export const horseHead = (coat, mane, bridle) => [
  shape("M3 -35Q-11 -35 -14 -22Q-18 -16 -16 -10Q-19 -5 -16 0H-6Z", mane),
  shape("M-11 0Q-13 -24 -1 -32L0 -39L4.5 -33Q10 -30 12.5 -23L17.5 -14Q18 -9.5 13 -9.500Q10 -10 8.5 -14" +
    "Q5 -15 3.5 -18Q4 -8 10 0", coat),
  shape("M3 -34Q9 -34 10 -28Q5 -29 3 -34Z", mane), dot(6.8, -25.5, 1.2, INK), dot(15, -13.5, 0.8, INK),
  line("M0 -30.500L9.5 -15L14 -19.500M9.5 -15Q2 -4 -10 -7", bridle, 1.4), disc(9.5, -15, 1.2, GOLD),
];
