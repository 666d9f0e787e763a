// Building blocks. Strings only ever become text nodes, so no spec or backend can add markup.

/** @typedef {Node | string | false | undefined} Child */

/** @type {Outcome[]} */
export const OUTCOMES = ["passed", "failed", "crashed", "timed_out", "known", "unsupported", "skipped"];
const PAGE_SIZE = 25;

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {string} className
 * @param {Child[]} children
 */
export function make(tag, className = "", ...children) {
  const element = document.createElement(tag);
  if (className) element.className = className;
  for (const child of children) if (child) element.append(child);
  return element;
}

/** @type {(className: string, label: string, act: () => void) => HTMLButtonElement} */
export const button = (className, label, act) => Object.assign(make("button", className, label), { onclick: act });

const numbers = new Intl.NumberFormat("en");
/** @type {(count: number) => string} */
export const number = (count) => numbers.format(count);

/** @type {(count: number, noun: string) => string} */
export const counted = (count, noun) => `${number(count)} ${noun}${count === 1 ? "" : "s"}`;

/** @type {(outcome: Outcome) => HTMLElement} */
export const badge = (outcome) => make("span", `badge ${outcome}`, outcome);

/** @type {(run: Run) => string} */
export const titleOf = (run) => `${run.backend.name} ${run.backend.version}`.trim();

/** @type {(item: Case) => boolean} */
export const isUnexpected = (item) => ["failed", "crashed", "timed_out"].includes(item.outcome) || !!item.surprise;

/** @type {(item: Case) => boolean} */
export const isWrong = (item) => isUnexpected(item) || item.outcome === "known";

/**
 * The items under each of their keys, from the largest group.
 * @template Item
 * @param {Item[]} items
 * @param {(item: Item) => string[]} keysOf
 */
export function groups(items, keysOf) {
  /** @type {Map<string, Item[]>} */
  const found = new Map();
  for (const item of items) {
    for (const key of keysOf(item)) {
      const group = found.get(key);
      if (!group) found.set(key, [item]);
      else if (group.at(-1) !== item) group.push(item);
    }
  }
  return [...found].sort(([, one], [, other]) => other.length - one.length);
}

/**
 * Fills `list` a page at a time, which keeps a large report quick. Gives the button for more.
 * @template Item
 * @param {HTMLElement} list
 * @param {Item[]} items
 * @param {(item: Item) => Node} render
 */
export function paged(list, items, render, firstPage = PAGE_SIZE) {
  let shown = 0;
  const more = button("more", "", () => show(4 * PAGE_SIZE));
  const show = (/** @type {number} */ count) => {
    list.append(...items.slice(shown, shown + count).map(render));
    shown += count;
    more.textContent = `Show more (${number(items.length - shown)} left)`;
    more.hidden = shown >= items.length;
  };
  show(firstPage);
  return more;
}

/**
 * @template Item
 * @param {string} className
 * @param {Child[]} headings
 * @param {Item[]} items
 * @param {(item: Item) => Child[]} cellsOf
 */
export function table(className, headings, items, cellsOf) {
  const head = make("thead", "", make("tr", "", ...headings.map((heading) => make("th", "", heading))));
  const body = make("tbody");
  const more = paged(body, items, (item) => make("tr", "", ...cellsOf(item).map((cell) => make("td", "", cell))), 10);
  return make("div", "card scrolls", make("table", className, head, body), more);
}

/** @type {(id: string, heading: string, note: string, ...children: Child[]) => HTMLElement} */
export function section(id, heading, note, ...children) {
  const top = make("header", "", make("h2", "", heading), make("p", "note", note));
  return Object.assign(make("section", "", top, ...children), { id });
}
