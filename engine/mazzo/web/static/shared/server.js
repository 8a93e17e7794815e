import { language, t } from "./language.js";

/** `errors` holds each thing that is wrong: its message, and its file, line, column and width if it has them. */
export class Refusal extends Error {
  constructor(status, errors) {
    super(errors.map((each) => (each.line ? `${each.file}:${each.line}: ` : "") + each.message).join("\n"));
    Object.assign(this, { status, errors });
  }
}

/** call("play/move", {...}) gives the answer, or throws a Refusal. */
export async function call(name, body = {}) {
  let response, text;
  try {
    response = await fetch(`/api/${name}`, {
      method: "POST",
      headers: { "Content-Type": "application/json" },
      body: JSON.stringify({ lang: language, ...body }),
    });
    text = await response.text();
  } catch {
    throw new Refusal(0, [{ message: t("The server does not answer. Is mazzo serve still running?") }]);
  }
  if (response.ok) return JSON.parse(text);
  const isJson = response.headers.get("Content-Type") === "application/json";
  throw new Refusal(response.status, isJson ? JSON.parse(text).errors : [{ message: text }]);
}
