// Heat maps with a row for each function and a column for each dtype.

import { button, groups, isUnexpected, make, number, section } from "./parts.js";

const DTYPES = `bool int8 int16 int32 int64 uint8 uint16 uint32 uint64
  float16 bfloat16 float32 float64 complex64 complex128 S1 none`.split(/\s+/);
const BLOCKS = 3;
const MIN_BLOCK_ROWS = 8;

/**
 * One case's use of a function. `state` is a position in the map's states, which run from the worst.
 * @typedef {{name: string, dtype: string, state: number, item: Case}} Use
 * @typedef {{style: string, label: string, isTrouble: boolean}} State
 */

/** @type {(run: Run, focus: Focus) => HTMLElement | undefined} */
export function functionMap(run, focus) {
  const states = [
    { style: "failed", label: "failed", isTrouble: true },
    { style: "known", label: "known", isTrouble: true },
    { style: "passed", label: "passed", isTrouble: false },
    { style: "skipped", label: "not judged", isTrouble: false },
  ];
  const uses = run.cases.flatMap((item) => {
    const state = isUnexpected(item) ? 0 : item.outcome === "known" ? 1 : item.outcome === "passed" ? 2 : 3;
    return (item.functions ?? []).map(([name, dtype]) => ({ name, dtype: dtype ?? "none", state, item }));
  });
  const note = "A case counts for each function that it computes with. Choose a cell to list its cases.";
  return uses.length ? section("functions", "Functions by dtype", note, heatMap(uses, states, focus)) : undefined;
}

/** @type {(run: Run, focus: Focus) => HTMLElement | undefined} */
export function operationMap(run, focus) {
  const states = [
    { style: "failed", label: "diverged", isTrouble: true },
    { style: "passed", label: "ran on the backend", isTrouble: false },
    { style: "unsupported", label: "fell back to the reference", isTrouble: true },
  ];
  const uses = run.cases.flatMap((item) =>
    (item.operations ?? []).map(({ name, dtype, fault }) => {
      return { name, dtype, state: !fault ? 1 : fault === "unsupported" ? 2 : 0, item };
    }),
  );
  const note = "What the backend ran itself, and where the reference stood in. A split cell had both.";
  return uses.length ? section("operations", "Operations", note, heatMap(uses, states, focus, true)) : undefined;
}

/** @type {(uses: Use[], states: State[], focus: Focus, startsWhole?: boolean) => HTMLElement} */
function heatMap(uses, states, focus, startsWhole = false) {
  const used = new Set(uses.map((use) => use.dtype));
  const dtypes = DTYPES.filter((dtype) => used.has(dtype));
  const all = groups(uses, (use) => [use.name]).sort(([one], [other]) => (one < other ? -1 : 1));
  const troubled = all.filter(([, own]) => own.some((use) => states[use.state].isTrouble));
  const list = (/** @type {string} */ label, /** @type {Use[]} */ own) => {
    focus(label, [...new Set(own.map((use) => use.item))]);
  };

  /** @type {(label: string, own: Use[] | undefined) => HTMLElement} */
  const cell = (label, own) => {
    if (!own) return make("td");
    const counts = states.map((_, state) => own.filter((use) => use.state === state).length);
    const [worst, ...others] = states.filter((_, state) => counts[state]);
    const count = counts[states.indexOf(worst)];
    // The count says what the colour does, for those who cannot tell the colours apart.
    const text = worst.isTrouble && (count > 99 ? "++" : String(count));
    const element = make("td", `cell ${worst.style}`, text);
    element.classList.toggle("split", !worst.isTrouble && others.some((state) => state.isTrouble));
    element.style.setProperty("--share", String(count / own.length));
    const parts = states.flatMap((state, at) => (counts[at] ? [`${number(counts[at])} ${state.label}`] : []));
    return Object.assign(element, { title: `${label}: ${parts.join(", ")}`, onclick: () => list(label, own) });
  };

  /** @type {(rows: [string, Use[]][]) => HTMLElement} */
  const block = (rows) => {
    const head = make("tr", "", make("td"), ...dtypes.map((dtype) => make("th", "", make("span", "", dtype))));
    const lines = rows.map(([name, own]) => {
      const byDtype = new Map(groups(own, (use) => [use.dtype]));
      const label = button("link", name, () => list(name, own));
      const cells = dtypes.map((dtype) => cell(`${name} on ${dtype}`, byDtype.get(dtype)));
      return make("tr", "", Object.assign(make("th", "", label), { title: name }), ...cells);
    });
    return make("table", "heat", make("thead", "", head), make("tbody", "", ...lines));
  };

  const blocks = make("div", "blocks");
  const narrowed = Object.assign(make("input"), { type: "checkbox", checked: troubled.length > 0 && !startsWhole });
  const draw = () => {
    const rows = narrowed.checked ? troubled : all;
    const size = Math.max(MIN_BLOCK_ROWS, Math.ceil(rows.length / BLOCKS));
    const starts = Array.from({ length: Math.ceil(rows.length / size) }, (_, index) => index * size);
    blocks.replaceChildren(...starts.map((start) => block(rows.slice(start, start + size))));
  };
  narrowed.onchange = draw;
  draw();

  const legend = states.map((state) => make("span", `key ${state.style}`, state.label));
  const choice = `Only the ${number(troubled.length)} of ${number(all.length)} with trouble`;
  const bar = make("div", "legend", ...legend, troubled.length > 0 && make("label", "", narrowed, choice));
  return make("div", "card scrolls", bar, blocks);
}
