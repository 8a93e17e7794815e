// The control for one blank of a question. Each is built once and then updated, so typing is never interrupted.
import { h } from "../shared/dom.js";
import { number, t } from "../shared/language.js";
import { size } from "./sheet.js";

const MOST_BUTTONS = 6;
const LONGEST_SLIDER = 400;

/** Gives {element, update(blank)}. `set` gets the new answer, or undefined to take it back. */
export function control(question, blank, label, set) {
  const { kind, choices } = question;
  if (kind === "truth") return buttons([[false, t("No")], [true, t("Yes")]], question, set);
  if (choices.length > 0) return buttons(choices, question, set);
  const [least, most] = [blank.least, blank.most].map((bound) => (bound == null ? null : size(bound)));
  if (kind === "number" && least != null && most != null && most - least < MOST_BUTTONS && most >= least) {
    const numbers = Array.from({ length: most - least + 1 }, (_, index) => least + index);
    return buttons(numbers.map((each) => [each, number(each)]), question, set);
  }
  return numberBox({ least, most, label, slider: !question.each, words: kind === "tuple" }, set);
}

function buttons(choices, { kind, required, may_be_none: mayBeNone }, set) {
  let chosen = [];
  const mark = () => all.forEach((button, at) => button.setAttribute("aria-pressed", chosen.includes(choices[at][0])));
  const all = choices.map(([value, text]) => {
    const onclick = () => {
      const again = chosen.includes(value);
      if (kind === "set") chosen = again ? chosen.filter((each) => each !== value) : [...chosen, value];
      else chosen = again && !required ? [] : [value];
      mark();
      set(kind === "set" ? chosen : (chosen[0] ?? (mayBeNone ? "none" : undefined)));
    };
    return h("button", { type: "button", onclick }, text);
  });
  const update = ({ value }) => {
    chosen = [value ?? []].flat();
    mark();
  };
  return { element: h(".segments", {}, all), update };
}

/** A number to type, step or slide. Phones' number pads have no minus key, so there is a button for the sign. */
export function numberBox({ least = null, most = null, label, slider = false, words = false }, set) {
  const input = h("input", { inputmode: !words && "decimal", "aria-label": label, oninput: () => changed() });
  const typed = (text) => size(text.replace(",", ".").replace("−", "-"));
  const current = () => typed(input.value || input.placeholder) || 0;
  const slides = slider && least != null && most != null && most - least <= LONGEST_SLIDER;
  const limits = { min: Math.ceil(least), max: Math.floor(most) };
  const range = slides && h("input", { type: "range", ...limits, tabindex: -1, "aria-hidden": "true", oninput: () => put(range.value) });

  function changed() {
    if (range && input.value) range.value = current();
    const text = input.value.trim();
    set(text ? (words ? text.split(/[\s;]+/) : text) : undefined);
  }
  function put(value) {
    input.value = number(Math.round(Math.min(most ?? Infinity, Math.max(least ?? -Infinity, value)) * 100) / 100);
    changed();
  }
  // An empty box with a slider steps from where the slider stands.
  const from = () => (range && !input.value && !input.placeholder ? Number(range.value) : current());
  const key = (text, name, next) => h("button", { type: "button", tabindex: -1, "aria-label": name, onclick: () => put(next()) }, text);
  const element = h(
    ".number",
    {},
    range,
    !words && (least == null || least < 0) && key("±", t("Change the sign"), () => -current()),
    !words && key("−", t("One less"), () => (input.value || input.placeholder || range ? from() - 1 : least == null ? -1 : least)),
    input,
    !words && key("+", t("One more"), () => from() + 1),
  );
  let fresh = true;
  const update = ({ value, given }) => {
    const text = value == null ? "" : [value].flat().map(number).join(" ");
    if (fresh && given) input.value = text;
    if (fresh && range && text) range.value = typed(text);
    input.placeholder = given ? "" : text;
    fresh = false;
  };
  return { element, update };
}
