// Runs a catalogue that sorry/words/for_browsers.py has parsed. It has the functions of words/formatting.py.

/** @typedef {{code: string, params: Params, form?: string}} Phrase a message inside another */
/** @typedef {string | number | boolean | Node | Phrase | {text: Text} | (string | Node | Phrase)[]} Param */
/** @typedef {Record<string, Param>} Params */
/** @typedef {(string | Node)[]} Text */

/** @param {Text[]} items @param {string} between @returns {Text} */
const joined = (items, between) => items.flatMap((item, index) => (index ? [between, ...item] : item));

/** @param {Text} text */
export const plain = (text) => text.map((part) => (part instanceof Node ? part.textContent : part)).join("");

/** A number, with the options of `NUMBER()`. */
class Figure {
  /** @param {number} value @param {Record<string, any>} named */
  constructor(value, named = {}) {
    const { minimumIntegerDigits, minimumFractionDigits = 0, maximumFractionDigits = 3 } = named;
    this.value = value;
    this.options = {
      minimumIntegerDigits,
      minimumFractionDigits,
      maximumFractionDigits: Math.max(minimumFractionDigits, maximumFractionDigits),
      useGrouping: ![0, "false", "never"].includes(named.useGrouping),
      numberingSystem: "latn",
      type: /** @type {Intl.PluralRuleType} */ (named.type === "ordinal" ? "ordinal" : "cardinal"),
    };
  }
}

export class Catalogue {
  #patterns;
  /** @type {Map<string, {numbers: Intl.NumberFormat, plurals: Intl.PluralRules}>} */
  #formats = new Map();

  /** @param {string} language @param {Record<string, any>} patterns */
  constructor(language, patterns) {
    this.language = language;
    this.#patterns = patterns;
  }

  /** @param {Phrase} phrase @returns {Text} */
  format({ code, params, form }) {
    const pattern = this.#patterns[`${code}.${form}`] ?? this.#patterns[code] ?? code;
    return this.#text(this.#evaluate(pattern, { person: "you", ...params }));
  }

  /** These are slow to make, so they are kept. @param {Figure} figure */
  #formatsOf({ options }) {
    const key = JSON.stringify(options);
    const formats = this.#formats.get(key) ?? {
      numbers: new Intl.NumberFormat(this.language, options),
      plurals: new Intl.PluralRules(this.language, options),
    };
    this.#formats.set(key, formats);
    return formats;
  }

  /** @param {any} value @returns {Text} */
  #text(value) {
    if (typeof value === "string" || value instanceof Node) return value ? [value] : [];
    if (typeof value === "boolean") return [value ? "yes" : "no"];
    if (typeof value === "number") return this.#text(new Figure(value));
    if (value instanceof Figure) return [this.#formatsOf(value).numbers.format(value.value)];
    if (Array.isArray(value)) return joined(this.#items(value), " ");
    return value.text ?? this.format(value);
  }

  /** @param {Param} value */
  #items(value) {
    return [value].flat().map((item) => this.#text(item));
  }

  /** A `Param`, a `Figure`, or finished words as `{text}`. @param {any} node @param {Params} params @returns {any} */
  #evaluate(node, params) {
    if (typeof node !== "object") return node;
    if (Array.isArray(node))
      return { text: node.flatMap((part) => this.#text(this.#evaluate(part, params))) };
    if (node.var) return node.var in params ? (params[node.var] ?? "") : node.var;
    if (node.ref) return this.#evaluate(this.#patterns[node.ref] ?? `{${node.ref}}`, node.named ?? params);
    if (node.call) {
      const [value, other] = node.args.map((/** @type {unknown} */ each) => this.#evaluate(each, params));
      return this.#call(node.call, value, other, node.named);
    }
    const keys = this.#keysOf(this.#evaluate(node.select, params));
    const chosen = node.cases.find((/** @type {any[]} */ [key]) => keys.includes(key));
    return this.#evaluate((chosen ?? node.cases[node.default])[1], params);
  }

  /** The keys of the variants that a value may choose. @param {any} value */
  #keysOf(value) {
    const figure = typeof value === "number" ? new Figure(value) : value;
    if (!(figure instanceof Figure)) return [plain(this.#text(value))];
    return [figure.value, this.#formatsOf(figure).plurals.select(figure.value)];
  }

  /** @param {string} name @param {any} value @param {string} other @param {object} named */
  #call(name, value, other, named) {
    if (name === "NUMBER") return new Figure(Number(value.value ?? value), named);
    if (name === "JOIN") return { text: joined(this.#items(value), other) };
    if (name === "AND" || name === "OR") return { text: this.list(value, name === "OR") };
    if (name === "FORM") {
      const inForm = (/** @type {any} */ item) => (item.code ? { ...item, form: other } : item);
      return Array.isArray(value) ? value.map(inForm) : inForm(value);
    }
    const [first = "", ...rest] = this.#text(value);
    const capital = first instanceof Node ? first : first.replace(/^[¿¡]?./u, (start) => start.toUpperCase());
    return { text: [capital, ...rest] };
  }

  /** @param {Param} value @returns {Text} */
  list(value, isChoice = false) {
    const items = this.#items(value);
    const last = items.pop() ?? [];
    if (!items.length) return last;
    // Spanish has other conjunctions before some sounds.
    const sound = /^(?:[0-9]+|.?)/u.exec(plain(last).toLowerCase())?.[0] ?? "";
    const initial = /[0-9]/.test(sound) ? Number(sound) : sound;
    const params = { first: { text: joined(items, ", ") }, last: { text: last }, initial };
    return this.format({ code: isChoice ? "list-or" : "list-and", params });
  }
}
