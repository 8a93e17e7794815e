// Starting a game, opening a record, and naming a file.
import { h, show } from "../shared/dom.js";
import { field, problemLine, segments, select, submitting } from "../shared/fields.js";
import { dialog, notice } from "../shared/frame.js";
import { t } from "../shared/language.js";
import { rulesPicker } from "../shared/picker.js";
import { call } from "../shared/server.js";

export const opponents = () => localStorage.getItem("opponents") ?? "search";

/** `sit(name, body)` makes the call that gives a table. */
export function newGameForm(sit) {
  let rules = JSON.parse(localStorage.getItem("last rules")) ?? {};
  const deal = h("button.primary", { disabled: true }, t("Deal"));
  const picker = rulesPicker(rules, (chosen, about) => {
    rules = chosen;
    deal.disabled = !about;
  });
  const levels = h("div");
  const setLevel = (level) => {
    localStorage.setItem("opponents", level);
    const choices = [["random", t("Beginners")], ["quick", t("Quick")], ["search", t("Careful")]];
    show(levels, segments(t("Opponents"), choices, level, setLevel));
  };
  setLevel(opponents());
  deal.addEventListener("click", () => {
    localStorage.setItem("last rules", JSON.stringify(rules));
    sit("play/new", { rules });
  });
  const records = h("div");
  call("play/records").then((found) => found.length > 0 && show(records, recordForm(found, sit)));
  return h(".stack", {}, picker, levels, deal, records);
}

function recordForm(records, sit) {
  const file = select(records.map((each) => [each.file, `${each.file} · ${each.name}`]));
  const seat = h("input", { type: "number", min: 0, value: 0 });
  const open = h("button", { onclick: () => sit("play/open", { file: file.value, seat: seat.valueAsNumber }) }, t("Open"));
  const fields = h(".stack", {}, field(t("Record"), file), field(t("Seat, from 0"), seat), open);
  return h("details", {}, h("summary", {}, t("Open a record")), fields);
}

export function saveDialog(title, suggestion, body) {
  const name = h("input", { value: suggestion, required: true, autofocus: true });
  const { problem, say } = problemLine();
  const save = async () => {
    try {
      const saved = await call("play/save", { ...body, file: name.value.trim() });
      box.close();
      notice(t("Saved as {file}.", saved));
    } catch (refusal) {
      say(refusal.message);
    }
  };
  const form = submitting(save, field(t("File name"), name), problem, h("button.primary", {}, t("Save")));
  const box = dialog(title, form);
}
