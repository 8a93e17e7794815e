// The rest of an untidy evening: fines, people coming and going, and a change of rules.
import { h, show } from "../shared/dom.js";
import { field, select, submitting } from "../shared/fields.js";
import { t } from "../shared/language.js";
import { rulesPicker } from "../shared/picker.js";
import { Refusal } from "../shared/server.js";
import { numberBox } from "./controls.js";
import { deleteButton, figure, own, twice } from "./sheet.js";

export function adjustForm(sheet, entry) {
  const amounts = new Map(Object.entries(entry?.value ?? {}));
  const note = h("input", { value: entry?.note ?? "", maxlength: 200 });
  const rows = sheet.view.everyone.filter((name) => !entry || own(entry.totals, name) != null).map((name) => {
    const { element, update } = numberBox({ label: name }, (value) => amounts.set(name, value));
    update({ value: amounts.get(name), given: amounts.has(name) });
    return h(".each", {}, h("span", {}, name), element);
  });
  const content = ({ send, problem }) =>
    submitting(
      () => send("adjust", { amounts: Object.fromEntries(amounts), note: note.value }),
      h(".question", {}, h("small", {}, t("Points to add outside any deal. A fine is a negative number.")), rows),
      field(t("Note"), note),
      h("footer", {}, problem, h(".row", {}, entry && deleteButton(send), h("button.primary", {}, t("Save")))),
    );
  return sheet.form(t("Adjustment"), content, { entry });
}

/** An arrival, a departure or a change of rules is put right by deleting it. */
export function entryForm(sheet, entry) {
  const content = ({ send, problem }) => [h("p", {}, entry.summary), problem, deleteButton(send)];
  return sheet.form(entry.kind === "rules" ? t("Rules") : t("Players"), content, { entry });
}

export function tableForm(sheet) {
  const { everyone, people, player_counts: counts, most } = sheet.view;
  const name = h("input", { required: true, maxlength: 40, autocapitalize: "words" });
  const after = select(people.map((each) => [each, each]), people.at(-1));
  const possible = counts.filter((count) => count <= people.length + 1).map((count) => [count, count]);
  const players = select([...(most ? [] : [["", t("As the rules say")]]), ...possible], most ?? "");
  const rename = (person) => {
    box.close();
    renameForm(sheet, person);
  };
  const row = (person, send) =>
    h(
      "li",
      { style: { "--own": sheet.colour(person) } },
      h("span", {}, person),
      h("button", { type: "button", onclick: () => rename(person) }, t("Rename")),
      people.includes(person) && twice(t("Leaves"), t("Really leaves?"), () => send("leave", { name: person })),
    );
  const content = ({ send, problem }) => [
    h("ul.people", {}, [...people, ...everyone.filter((each) => !people.includes(each))].map((each) => row(each, send))),
    submitting(
      () => send("arrive", { name: name.value, after: after.value, players: Number(players.value) || null }),
      h("h3", {}, t("Someone arrives")),
      field(t("Name"), name),
      h(".pair", {}, field(t("Plays after"), after), possible.length > 1 && field(t("Dealt in"), players)),
      problem,
      h("button.primary", {}, t("Add to the table")),
    ),
  ];
  const box = sheet.form(t("Players"), content);
}

function renameForm(sheet, person) {
  const name = h("input", { value: person, required: true, autofocus: true, maxlength: 40, autocapitalize: "words" });
  const content = ({ send, problem }) =>
    submitting(() => send("rename", { name: person, to: name.value }), field(t("Name"), name), problem, h("button.primary", {}, t("Save")));
  sheet.form(t("Rename"), content);
}

export async function rulesForm(sheet) {
  const inForce = await sheet.ask("in_force");
  const deals = sheet.view.entries.filter((entry) => entry.kind === "deal");
  // Going back past an earlier change would leave that one in force from there on.
  const since = sheet.view.entries.findLast((entry) => entry.kind === "rules")?.number ?? 0;
  const earlier = deals.map((entry, at) => [entry.number, t("Deal {number}", { number: at + 1 })]).filter(([number]) => number > since);
  const from = select([["", t("The next deal")], ...earlier.reverse()], "");
  const outcome = h("div", { "aria-live": "polite" });
  const version = sheet.view.version;
  let rules;

  const content = ({ send, problem, say }) => {
    const compare = async () => {
      const totals = await sheet.ask("rescore", { rules }).catch((error) => error);
      if (totals instanceof Refusal) return say(totals.message);
      const { everyone, totals: played } = sheet.view;
      const rows = everyone.map((name) => h("tr", {}, h("td", {}, name), h("td", {}, figure(played[name])), h("td", {}, h("b", {}, figure(totals[name])))));
      show(outcome, h("table", {}, h("tr", {}, h("td"), h("th", {}, t("As played")), h("th", {}, t("Under these rules"))), rows));
      outcome.scrollIntoView({ block: "center" });
    };
    const picked = (chosen) => {
      rules = chosen;
      show(outcome);
      say(null);
    };
    const change = () => {
      if (from.value && sheet.view.version !== version) return say(t("Someone else has changed the sheet. Close this, and open it again."));
      send("rules", { rules, before: Number(from.value) || null });
    };
    return submitting(
      change,
      h("p", {}, t("In force: {rules}", { rules: sheet.view.rules })),
      !inForce.exact && h("p.problem", {}, t("No file gives exactly these rules any more. A change starts from the ones below.")),
      rulesPicker(inForce.rules, picked, { players: false }),
      deals.length > 0 && [field(t("From"), from), h("button", { type: "button", onclick: compare }, t("Who would have won?"))],
      outcome,
      h("footer", {}, problem, h(".row", {}, h("button.primary", {}, t("Change the rules")))),
    );
  };
  return sheet.form(t("Rules"), content);
}
