// The searchable list of cases, grouped by cause.

import { badge, button, counted, groups, isUnexpected, isWrong, make, number, paged, section } from "./parts.js";

/** @type {[label: string, keeps: (item: Case) => boolean][]} */
const VIEWS = [
  ["Failures", isUnexpected],
  ["Known", (item) => item.outcome === "known"],
  ["Unsupported", (item) => item.outcome === "unsupported"],
  ["Skipped", (item) => item.outcome === "skipped"],
  ["Passed", (item) => item.outcome === "passed"],
  ["All", () => true],
];

/** @type {(item: Case) => string[]} */
export function marksOf(item) {
  const compiled = item.compiled === undefined ? [] : [item.compiled ? "compiled" : "nothing compiled"];
  return [...(item.simulated ? ["simulated"] : []), ...compiled];
}

/** @type {(item: Case) => string} */
const causeOf = (item) => item.cause ?? item.surprise ?? `in ${item.file}`;

/**
 * A `details` whose inside is built when it is first opened.
 * @type {(className: string, summary: HTMLElement, build: () => Node[], open: boolean) => HTMLElement}
 */
function folded(className, summary, build, open) {
  const details = Object.assign(make("details", className, summary), { open });
  const fill = () => {
    if (details.open && details.children.length === 1) details.append(...build());
  };
  details.ontoggle = fill;
  fill();
  return details;
}

/** @type {(text: string) => HTMLElement} */
function copyable(text) {
  const block = make("pre", "", text);
  const copy = button("copy", "Copy", async () => {
    // Where the clipboard is closed to the page, the text is at least selected.
    getSelection()?.selectAllChildren(block);
    const copied = navigator.clipboard?.writeText(text).then(() => "Copied");
    copy.textContent = (await copied?.catch(() => undefined)) ?? "Selected";
  });
  return make("div", "copyable", block, copy);
}

/** @type {(item: Case) => HTMLElement} */
function facts(item) {
  const { program, inputs, rerun, reproducer } = item.evidence ?? {};
  const code = (/** @type {string} */ text) => make("pre", "", text);
  const prose = (/** @type {string} */ text) => make("p", "", text);
  /** @type {[string, string | undefined, (text: string) => HTMLElement][]} */
  const rows = [
    ["Unexpected", item.surprise, prose],
    [item.kind === "fallback" ? "Program" : "Case", program, code],
    [isWrong(item) ? "Difference" : "Reason", item.message, code],
    ["Inputs", inputs, code],
    ["Allowed for", item.allowances?.join("\n"), prose],
    ["Spec", `${item.file}:${item.line}`, code],
    ["Rerun", rerun, copyable],
    ["Reproducer", reproducer, copyable],
  ];
  const entries = rows.flatMap(([term, text, show]) =>
    text ? [make("dt", "", term), make("dd", "", show(text))] : [],
  );
  return make("dl", "", ...entries);
}

/** @type {(item: Case, open: boolean) => HTMLElement} */
function caseRow(item, open) {
  const marks = marksOf(item).map((mark) => make("span", "mark", mark));
  const gist = make("span", "gist", item.message.split("\n", 1)[0]);
  return folded("case", make("summary", "", make("code", "", item.id), ...marks, gist), () => [facts(item)], open);
}

/** @type {(members: Case[], open: boolean) => HTMLElement} */
function causeRow(members, open) {
  const [first] = members;
  const count = make("span", "count", number(members.length));
  const summary = make("summary", "", count, badge(first.outcome), make("span", "text", causeOf(first)));
  const build = () => {
    const list = make("div");
    return [list, paged(list, members, (item) => caseRow(item, open && item === first), 10)];
  };
  return folded("cause", summary, build, open);
}

/** @type {WeakMap<Case, string>} */
const searchTexts = new WeakMap();

/** @type {(item: Case) => string} */
function searchText(item) {
  let text = searchTexts.get(item);
  if (text === undefined) {
    const parts = [item.id, item.message, item.cause, item.surprise, item.evidence?.program, item.functions];
    text = [...parts, item.allowances, marksOf(item)].join(" ").toLowerCase();
    searchTexts.set(item, text);
  }
  return text;
}

/** @type {(run: Run) => {element: HTMLElement, focus: Focus}} */
export function caseList(run) {
  let pool = run.cases;
  const firstUseful = () => VIEWS.find(([, keeps]) => pool.some(keeps)) ?? VIEWS[0];
  let view = run.cases.some(isWrong) ? firstUseful() : VIEWS[0];
  const placeholder = "Search ids, messages, programs and dtypes";
  const search = Object.assign(make("input"), { type: "search", placeholder, ariaLabel: placeholder });
  const tabs = make("div", "tabs");
  const results = make("div", "card results");
  const narrowing = Object.assign(
    button("narrowing", "", () => focus("", run.cases)),
    { hidden: true },
  );

  const draw = () => {
    const terms = search.value.toLowerCase().match(/\S+/g) ?? [];
    const matching = pool.filter((item) => terms.every((term) => searchText(item).includes(term)));
    VIEWS.forEach((own, index) => {
      tabs.children[index].textContent = `${own[0]} ${number(matching.filter(own[1]).length)}`;
      tabs.children[index].ariaPressed = String(own === view);
    });
    const causes = groups(matching.filter(view[1]), (item) => [`${item.outcome} ${causeOf(item)}`]);
    const list = make("div", "", causes.length === 0 && make("p", "empty", "None."));
    const more = paged(list, causes, ([key, members]) => causeRow(members, key === causes[0][0]), 12);
    results.replaceChildren(list, more);
  };

  /** @type {Focus} */
  const focus = (label, cases) => {
    pool = cases;
    view = firstUseful();
    search.value = "";
    Object.assign(narrowing, { hidden: !label, textContent: `${label} (${counted(cases.length, "case")}) ×` });
    draw();
    element.scrollIntoView();
  };

  for (const own of VIEWS) {
    const choose = () => {
      view = own;
      draw();
    };
    tabs.append(button("", own[0], choose));
  }
  search.oninput = draw;
  draw();
  const note = "Grouped by cause, so that one bug reads as one finding.";
  const element = section("cases", "Cases", note, make("div", "tools", tabs, search), narrowing, results);
  return { element, focus };
}
