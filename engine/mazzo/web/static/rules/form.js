// The form. Its controls are brought up to date in place, so that an answer from the server never takes one away
// from under a finger or a caret.
import { h, show } from "../shared/dom.js";
import { field, segments, tick } from "../shared/fields.js";
import { language, t } from "../shared/language.js";
import { optionField } from "../shared/picker.js";

/** `change(field, key, value)` is called with text; "" is no value. */
export function form(change) {
  const element = h("fieldset.stack.form");
  const players = h("div");
  let layout, typing;
  const control = (key) => element.querySelector(`[data-key="${CSS.escape(key)}"]`);
  element.addEventListener("input", (event) => (typing = event.target));
  for (const done of ["change", "focusout"]) element.addEventListener(done, () => (typing = null));

  function optionRow(option) {
    const { name, label, kind, value } = option;
    const set = (given) => {
      if (typeof value === "boolean") return change("option", name, String(control(`option ${name}`).checked));
      // In the other languages a phone's keypad has only a decimal comma.
      change("option", name, kind === "number" && language !== "en" ? given.replace(/^(-?\d+),(\d+)$/, "$1.$2") : given);
    };
    const about = { "aria-label": t("Reset {name}", { name: label }), title: t("Reset {name}", { name: label }) };
    const onclick = () => {
      control(`option ${name}`).focus();
      change("option", name, "");
    };
    return h(".option", {}, optionField(option, set), h("button.quiet", { type: "button", onclick, ...about }, "↺"));
  }

  function build({ variants, options }) {
    const variantRow = ({ name, label, doc }) =>
      tick(label, doc, { "data-key": `variant ${name}`, onchange: (event) => change("variant", name, event.target.checked ? "on" : "") });
    const group = (title, rows) => rows.length > 0 && h("section.choices", {}, h("h2", {}, title), rows);
    const name = h("input", { "data-key": "name", onchange: () => change("name", "", name.value) });
    show(element, field(t("Name"), name), players, group(t("Variants"), variants.map(variantRow)), group(t("Options"), options.map(optionRow)));
  }

  function put(input, value, doc) {
    if (input.type === "checkbox") input.checked = value;
    else if (input !== typing) input.value = value;
    const small = input.closest("label").querySelector("small");
    if (small) small.textContent = doc;
  }

  function update(about) {
    element.disabled = !about;
    if (!about) return;
    const shapes = about.options.map(({ name, choices, value }) => [name, choices, typeof value === "boolean"]);
    const next = JSON.stringify([about.variants.map((each) => each.name), shapes]);
    if (layout !== next) build(about);
    layout = next;
    put(control("name"), about.name);
    const counts = about.player_counts.map((count) => [count, count]);
    players.hidden = counts.length < 2;
    show(players, segments(t("Players"), counts, about.players, (count) => change("players", "", String(count))));
    for (const { name, on, doc } of about.variants) put(control(`variant ${name}`), on, doc);
    for (const { name, value, stated, resets, doc } of about.options) {
      const input = control(`option ${name}`), row = input.closest(".option");
      const written = { true: true, false: false }[stated] ?? value;
      const chosen = input.tagName === "SELECT" && ![...input.options].some((each) => each.value === stated);
      put(input, input.type === "checkbox" ? written : (!chosen && stated) || [value ?? ""].flat().join(" "), doc);
      row.classList.toggle("stated", resets);
    }
  }

  return { element, update };
}
