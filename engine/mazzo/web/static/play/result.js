// The itemised score of a deal, and the account of its play.
import { h } from "../shared/dom.js";
import { signed, t } from "../shared/language.js";
import { prose } from "./deck.js";

function amount(value) {
  const sign = Math.sign(parseFloat(value));
  return h("td", { class: sign > 0 ? "gain" : sign < 0 && "loss" }, signed(value));
}

export function result(game, scene) {
  const { items, scores, facts } = scene.account;
  const about = (item) => h("td", {}, item.label, h("small", {}, prose(item.sentence)));
  const lines = items.filter((item) => item.kind === "line");
  const payments = items.filter((item) => item.kind === "payment");
  const row = (head, values) => h("tr", {}, head, values.map(amount));
  const bySeat = (values) => game.names.map((_, person) => values[scene.seating.indexOf(person)] ?? 0);
  return [
    h(".facts", {}, facts.map(({ label, text }) => h("span", {}, label, text && [": ", h("b", {}, prose(text))]))),
    h(
      ".scroll",
      {},
      h(
        "table.scores",
        {},
        h("thead", {}, h("tr", {}, h("td"), game.names.map((name) => h("th", {}, name)))),
        h("tbody", {}, payments.map((item) => row(h("td", {}, item.label), bySeat(item.value)))),
        h("tfoot", {}, row(h("td", {}, t("This deal")), bySeat(scores)), scene.totals && row(h("td", {}, t("Total")), scene.totals)),
      ),
    ),
    h(
      "details",
      { open: true },
      h("summary", {}, t("How it adds up")),
      h(
        "table",
        {},
        lines.map((item) => h("tr", {}, about(item), h("td", {}, prose(item.value.replace(/^-/, "−"))))),
        payments.map((item) => h("tr", {}, about(item), h("td"))),
      ),
    ),
  ];
}

export function story(lines) {
  return lines.map(([phase, line], at) => [phase && phase !== lines[at - 1]?.[0] && h("h3", {}, phase), h("p", {}, prose(line))]);
}
