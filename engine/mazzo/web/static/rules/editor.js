// A plain textarea, so that undo, selection and phone keyboards work, over a copy that has the colours and marks.
import { h, show } from "../shared/dom.js";
import { t } from "../shared/language.js";

/** One line as spans. Columns count characters, as the server's do. */
function painted(line, marks) {
  const comment = /^(?:"(?:[^"\\]|\\.)*"|[^"])*?(?<=^|\s)(?=#)/.exec(line)?.[0];
  const key = /^\s*(?:- )?[^\s#][^:#]*:(?=\s|$)/.exec(comment ?? line)?.[0] ?? "";
  const [keyEnd, commentStart] = [key, comment ?? line].map((part) => [...part].length);
  const runs = [];
  [...line].forEach((letter, index) => {
    const mark = marks.find(({ at }) => index >= at.column - 1 && index < at.column - 1 + at.width);
    const kind = `${index >= commentStart ? "comment" : index < keyEnd ? "key" : ""} ${mark?.severity ?? ""}`.trim();
    if (runs.at(-1)?.kind === kind) runs.at(-1).text += letter;
    else runs.push({ kind, text: letter });
  });
  return h(".line", { "data-mark": marks[0]?.severity }, runs.map(({ kind, text }) => h("span", { class: kind }, text)));
}

export function editor(typed) {
  const copy = h(".copy", { "aria-hidden": "true" });
  const plain = { spellcheck: "false", autocapitalize: "off", autocorrect: "off", autocomplete: "off" };
  const area = h("textarea", { "aria-label": t("The rules as text"), ...plain, oninput, onkeydown });
  let lines = [], problems = [];

  function paint() {
    const next = area.value.split("\n");
    // Until the next check, a mark stays only on a line that is as it was.
    problems = problems.filter(({ at }) => next[at.line - 1] === lines[at.line - 1]);
    lines = next;
    show(copy, lines.map((line, index) => painted(line, problems.filter(({ at }) => at.line === index + 1))));
  }

  function oninput() {
    paint();
    typed(area.value);
  }

  function onkeydown(event) {
    if (event.key !== "Enter" || event.isComposing || event.ctrlKey || event.metaKey) return;
    const line = area.value.slice(0, area.selectionStart).split("\n").at(-1);
    const indent = /^ */.exec(line)[0] + (/^[^#]*:$/.test(line) ? "  " : "");
    // The only way to insert text that keeps the browser's undo.
    if (document.execCommand("insertText", false, `\n${indent}`)) event.preventDefault();
  }

  return {
    element: h(".editor", {}, copy, area),
    write(text) {
      if (area.value !== text) area.value = text;
      paint();
    },
    mark(found) {
      problems = found.filter((each) => each.at);
      area.setAttribute("aria-invalid", found.some((each) => each.severity === "error"));
      paint();
    },
    goTo({ line, column, width }) {
      const letters = [...(lines[line - 1] ?? "")];
      const start = lines.slice(0, line - 1).reduce((sum, each) => sum + each.length + 1, 0);
      area.focus({ preventScroll: true });
      area.setSelectionRange(...[column - 1, column - 1 + width].map((end) => start + letters.slice(0, end).join("").length));
      copy.children[line - 1]?.scrollIntoView({ block: "center" });
    },
  };
}
