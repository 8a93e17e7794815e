// A sentence is looked up by its English text. Each page's words.js gives it in the other three, in this order.
export const LANGUAGES = { en: "English", it: "Italiano", fr: "Français", pt: "Português" };

const wanted = [localStorage.getItem("language"), ...navigator.languages].map((code) => code?.slice(0, 2));
export const language = wanted.find((code) => Object.hasOwn(LANGUAGES, code)) ?? "en";
const column = Object.keys(LANGUAGES).indexOf(language) - 1;
const sentences = new Map();

export function learn(words) {
  for (const [english, others] of Object.entries(words)) sentences.set(english, others[column]);
}

export function t(english, parts = {}) {
  return (sentences.get(english) ?? english).replace(/\{(\w+)\}/g, (whole, name) => parts[name] ?? whole);
}

/** An exact number from the server, such as 40.5 or "1/3", as the language writes it. */
export function number(value) {
  return String(value).replace("-", "−").replace(".", language === "en" ? "." : ",");
}

export function signed(value) {
  return (parseFloat(value) > 0 ? "+" : "") + number(value);
}
