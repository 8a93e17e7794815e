// The inks and strokes that all the cards share. Attributes only, and no ids, so any number can share a page.

export const INK = "#23202b", PAPER = "#fffdf7", WHITE = "#fff", CREAM = "#fbf1d5", SKIN = "#fbdcbc";
export const RED = "#c8202f", BLUE = "#21529c", GREEN = "#27753f", GOLD = "#f1bb35", PURPLE = "#5d3191";
export const OCHRE = "#a96a00", BROWN = "#87502a", STEEL = "#cbdbe9", LEAF = "#67ab4f";

export function element(tag, attributes, ...children) {
  const made = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
  made.append(...children.flat(Infinity).filter(Boolean));
  return made;
}

/** Outlined in ink, as on a printed card. */
export const shape = (d, fill) => element("path", { d, fill });
export const flat = (d, fill) => element("path", { d, fill, stroke: "none" });
export const line = (d, stroke = INK, width = 0.7) =>
  element("path", { d, fill: "none", stroke, "stroke-width": width });
/** A thick line with an outline: a staff, a sleeve, a leg. */
export const rod = (d, colour, width) => [line(d, INK, width + 1.4), line(d, colour, width)];
export const disc = (cx, cy, r, fill) => element("circle", { cx, cy, r, fill });
export const dot = (cx, cy, r, fill) => element("circle", { cx, cy, r, fill, stroke: "none" });
/** Round dots `gap` apart along a path. */
export const beads = (d, stroke, width, gap) =>
  element("path", { d, fill: "none", stroke, "stroke-width": width, "stroke-dasharray": `0 ${gap}` });

export const group = (transform, ...parts) => element("g", { transform }, parts);
export const at = (x, y, scale, turn, ...parts) =>
  group(`translate(${x} ${y}) rotate(${turn}) scale(${scale})`, parts);
export const times = (count, draw) => Array.from({ length: count }, (_, index) => draw(index));
export const around = (count, draw) => times(count, (index) => group(`rotate(${(360 * index) / count})`, draw(index)));
export const mirrored = (draw) => [draw(), group("scale(-1 1)", draw())];
/** The top of a card, and the same again for whoever sits opposite. */
export const bothWays = (draw) => [draw(), group("rotate(180 50 75)", draw())];

export function star(points, outer, inner) {
  const corner = (index) => {
    const reach = index % 2 ? inner : outer, angle = (Math.PI * index) / points;
    return `${(reach * Math.sin(angle)).toFixed(2)} ${(-reach * Math.cos(angle)).toFixed(2)}`;
  };
  return `M${times(2 * points, corner).join("L")}Z`;
}

/** The border of a picture, which steps round both corner indices. */
export const FRAME = "M32 7H90Q93 7 93 10V91Q93 94 90 94H75Q71 94 71 98V140Q71 143 68 143H10Q7 143 7 140V59" +
  "Q7 56 10 56H25Q29 56 29 52V10Q29 7 32 7Z";
