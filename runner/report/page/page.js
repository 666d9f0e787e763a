// The page: a comparison if there are several runs, then the chosen run.

import { caseList, marksOf } from "./cases.js";
import { functionMap, operationMap } from "./heat.js";
import { badge, button, counted, groups, isWrong, make, number, OUTCOMES, section, table, titleOf } from "./parts.js";

/** @type {Run[]} */
const runs = JSON.parse(document.getElementById("runs")?.textContent ?? "[]");
const main = make("main");

/** @type {(run: Run) => HTMLElement} */
function verdict(run) {
  return make("span", `badge ${run.success ? "passed" : "failed"}`, run.success ? "as expected" : "not as expected");
}

/** @type {(heading: string, rows: [label: Node | string, cases: Case[]][]) => HTMLElement} */
function totals(heading, rows) {
  const counts = rows.map(([, cases]) => new Map(groups(cases, (item) => [item.outcome])));
  const shown = OUTCOMES.filter((outcome, at) => at < 2 || counts.some((row) => row.has(outcome)));
  const headings = [heading, "", "cases", ...shown.map((outcome) => make("span", `key ${outcome}`, outcome))];
  return table("totals", headings, [...rows.entries()], ([index, [label, cases]]) => {
    const sizes = shown.map((outcome) => counts[index].get(outcome)?.length ?? 0);
    const bar = make("div", "bar");
    for (const [at, size] of sizes.entries()) {
      if (size) bar.appendChild(make("span", shown[at])).style.flexGrow = String(size);
    }
    return [label, bar, number(cases.length), ...sizes.map((size) => make("span", size ? "" : "zero", number(size)))];
  });
}

/** @type {(run: Run) => HTMLElement} */
function totalsByKind(run) {
  const passes = run.cases.filter((item) => item.outcome === "passed");
  const marks = groups(passes, marksOf).map(([mark, cases]) => `${number(cases.length)} ${mark}`);
  const note = marks.length ? `Of the passes: ${marks.join(", ")}.` : "Only a case that ran and was right is a pass.";
  const kinds = groups(run.cases, (item) => [item.kind]);
  return section("totals", "Totals", note, totals("kind", kinds.length > 1 ? [...kinds, ["all", run.cases]] : kinds));
}

/** @type {(cases: Case[], reasonsOf: (item: Case) => string[], focus: Focus) => HTMLElement} */
function reasons(cases, reasonsOf, focus) {
  return table("reasons", ["cases", "reason"], groups(cases, reasonsOf), ([reason, own]) => [
    number(own.length),
    button("link", reason, () => focus(reason, own)),
  ]);
}

/** @type {(run: Run, focus: Focus) => HTMLElement | undefined} */
function skips(run, focus) {
  const cases = run.cases.filter((item) => item.outcome === "skipped" || item.outcome === "unsupported");
  const list = reasons(cases, (item) => [`${item.outcome}: ${item.cause ?? item.message}`], focus);
  const note = `${counted(cases.length, "case")} met a deliberate difference, or something that the backend lacks.`;
  return cases.length ? section("skips", "Why cases were skipped", note, list) : undefined;
}

/** @type {(run: Run, focus: Focus) => HTMLElement | undefined} */
function allowances(run, focus) {
  const cases = run.cases.filter((item) => item.allowances?.length);
  const list = reasons(cases, (item) => item.allowances ?? [], focus);
  const note = `${counted(cases.length, "case")} had more room than usual, for a stated reason.`;
  return cases.length ? section("allowances", "Allowances", note, list) : undefined;
}

/** @type {(label: string, title: string, facts: string[], mark?: HTMLElement) => HTMLElement} */
function masthead(label, title, facts, mark) {
  const heading = make("div", "title", make("h1", "", title), mark);
  return make("header", "masthead", make("p", "brand", label), heading, make("p", "note", facts.join(" · ")));
}

/** @type {(run: Run) => Focus} */
function show(run) {
  const { filter, shard } = run.selection;
  const facts = [counted(run.selected, "case"), `${run.seconds.toFixed(1)} s`];
  if (filter) facts.push(`filter “${filter}”`);
  if (shard) facts.push(`shard ${shard.index}/${shard.count}`);
  const problems = make("div");
  const { element, focus } = caseList(run);
  if (run.problems.length) problems.append(table("problems", [], run.problems, (problem) => [problem]));
  const parts = [
    masthead(runs.length > 1 ? "backend" : `tenspec ${run.tenspec}`, titleOf(run), facts, verdict(run)),
    problems,
    totalsByKind(run),
    functionMap(run, focus),
    element,
    operationMap(run, focus),
    skips(run, focus),
    allowances(run, focus),
  ];
  main.replaceChildren(make("div", "", ...parts));
  return focus;
}

/** @type {() => HTMLElement} */
function comparison() {
  const open = (/** @type {Run} */ run) => {
    show(run);
    main.scrollIntoView();
  };
  const label = (/** @type {Run} */ run) => {
    const name = button("link", titleOf(run), () => open(run));
    return make("span", "title", name, verdict(run));
  };
  const overview = totals(
    "backend",
    runs.map((run) => [label(run), run.cases]),
  );
  const byId = runs.map((run) => new Map(run.cases.map((item) => [item.id, item])));
  const wrong = runs.flatMap((run) => run.cases.filter(isWrong));
  const rows = groups(wrong, (item) => [item.id]);
  const differences = table("differences", ["case", ...runs.map(titleOf)], rows, ([id]) => [
    make("code", "", id),
    ...runs.map((run, index) => {
      const item = byId[index].get(id);
      if (!item) return "not run";
      const choice = button("link", "", () => show(run)(id, [item]));
      choice.append(badge(item.outcome));
      return choice;
    }),
  ]);
  const note = `${counted(rows.length, "case")} went wrong on at least one backend. Those on the most come first.`;
  return make(
    "div",
    "comparison",
    masthead(`tenspec ${runs[0].tenspec}`, `${runs.length} backends`, [counted(runs[0].selected, "case")]),
    section("backends", "Totals", "Choose a backend to read its report below.", overview),
    rows.length > 0 && section("differences", "Side by side", note, differences),
  );
}

document.title = `${runs.map(titleOf).join(", ")}: tenspec report`;
show(runs[0]);
document.body.append(...(runs.length > 1 ? [comparison()] : []), main);
