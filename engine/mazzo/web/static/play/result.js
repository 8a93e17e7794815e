// The itemised score of a deal, and the account of its play.
import { h } from "../shared/dom.js";
import { signed, t } from "../shared/language.js";
import { itemised } from "../shared/sum.js";
import { note, prose } from "./deck.js";

function amount(value) {
  const sign = Math.sign(parseFloat(value));
  return h("span", { class: sign > 0 ? "gain" : sign < 0 && "loss" }, signed(value));
}

export function result(game, { account, totals }) {
  const row = (head, values) => h("tr", {}, h("td", {}, head), values.map((each) => h("td", {}, amount(each))));
  const table = h(
    "table.scores",
    {},
    h("thead", {}, h("tr", {}, h("td"), game.names.map((name) => h("th", {}, name)))),
    h("tfoot", {}, row(t("This deal"), game.names.map((name) => account.scores[name] ?? 0)), totals && row(t("Total"), totals)),
  );
  return [account.facts.length > 0 && h(".facts", {}, account.facts.map(note)), h(".scroll", {}, table), itemised(account, amount, prose)];
}

export function story(lines) {
  return lines.map(([phase, line], at) => [phase && phase !== lines[at - 1]?.[0] && h("h3", {}, phase), h("p", {}, prose(line))]);
}
