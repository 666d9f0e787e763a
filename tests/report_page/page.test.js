// The HTML report in headless Chromium. TENSPEC and CHROMIUM name the two programs.
// With SCREENSHOTS set to a folder, pictures of the pages are left there.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";

/** @import { Page } from "playwright-core" */

const MARKUP = `</script><img src=x onerror="document.title='hit'"><!-- <b>bold</b> &amp;`;
const DTYPES = ["bool", "int8", "int32", "int64", "uint8", "float16", "float32", "float64", "complex64"];

const folder = mkdtempSync(join(tmpdir(), "tenspec-page-"));
const browser = await chromium.launch({ executablePath: process.env.CHROMIUM });
after(async () => {
  await browser.close();
  rmSync(folder, { recursive: true });
});

/** @type {(...words: string[]) => void} */
function tenspec(...words) {
  const { status, stderr, error } = spawnSync(resolve(process.env.TENSPEC ?? ""), words, { cwd: folder });
  assert.equal(status, 1, `${error ?? stderr}`);
}

/** A real run with one pass and one failure, whose program raises MARKUP. */
function smallRun() {
  const cases = [
    { name: "right", program: "return np.add(np.int8(1), 2)", expect: 3 },
    { name: "wrong", program: `np.square(np.float32(2))\nraise ValueError(${JSON.stringify(MARKUP)})`, expect: 1 },
  ];
  writeFileSync(join(folder, "t.yaml"), JSON.stringify({ kind: "fallback", cases }));
  tenspec("run", "t.yaml", "--json", "small.json");
  return JSON.parse(readFileSync(join(folder, "small.json"), "utf8"));
}

/**
 * Lets `check` at the page of `runs`, which must give no error and ask for no other file.
 * @type {(name: string, runs: object[], check: (page: Page) => Promise<void>) => Promise<void>}
 */
async function withPage(name, runs, check) {
  writeFileSync(join(folder, `${name}.json`), JSON.stringify(runs));
  tenspec("report", `${name}.json`, "--html", `${name}.html`);
  const address = pathToFileURL(join(folder, `${name}.html`)).href;
  const page = await browser.newPage({ viewport: { width: 1280, height: 900 } });
  /** @type {string[]} */
  const faults = [];
  page.on("pageerror", (error) => faults.push(error.message));
  page.on("console", (message) => faults.push(message.text()));
  page.on("request", (request) => request.url() === address || faults.push(request.url()));
  await page.goto(address);
  assert.deepEqual(faults, []);
  await check(page);
  assert.deepEqual(faults, []);
  for (const colorScheme of process.env.SCREENSHOTS ? /** @type {const} */ (["light", "dark"]) : []) {
    await page.emulateMedia({ colorScheme });
    await page.screenshot({ path: `${process.env.SCREENSHOTS}/${name}-${colorScheme}.png`, fullPage: true });
  }
  await page.close();
}

test("a failure can be found by search and by the heat map", () =>
  withPage("small", [smallRun()], async (page) => {
    const cases = page.locator("#cases");
    assert.match(await page.locator("#totals tbody").innerText(), /fallback\s+2\s+1\s+1/);
    assert.match(await cases.innerText(), /t::wrong.*tenspec run t.yaml.*def program/s);
    await page.getByRole("searchbox").fill("no such text");
    assert.doesNotMatch(await cases.innerText(), /t::wrong/);
    await page.getByRole("searchbox").fill("SQUARE float32");
    assert.match(await cases.innerText(), /t::wrong/);
    await page.getByRole("checkbox").uncheck();
    await page.getByTitle("add on int8: 1 passed").click();
    assert.match(await cases.innerText(), /Failures 0.*t::right/s);
  }));

test("the page follows the colour scheme and fits a phone", () =>
  withPage("phone", [smallRun()], async (page) => {
    const background = () => page.evaluate(() => getComputedStyle(document.body).backgroundColor);
    const light = await background();
    await page.emulateMedia({ colorScheme: "dark" });
    assert.notEqual(await background(), light);
    await page.setViewportSize({ width: 380, height: 800 });
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 380);
  }));

test("markup stays text in every place that shows text", () => {
  const run = smallRun();
  const evidence = { program: MARKUP, inputs: MARKUP, rerun: MARKUP, reproducer: MARKUP };
  const texts = { message: MARKUP, file: MARKUP, cause: MARKUP, allowances: [MARKUP] };
  const uses = { functions: [[MARKUP, "int8"]], operations: [{ name: MARKUP, dtype: "int8", fault: "unsupported" }] };
  Object.assign(run.cases[0], texts, uses, { outcome: "skipped" });
  Object.assign(run.cases[1], texts, uses, { id: MARKUP, surprise: MARKUP, evidence });
  Object.assign(run, { backend: { name: MARKUP, version: "1" }, stale: [MARKUP], selection: { filter: MARKUP } });
  return withPage("markup", [run, { ...run, backend: { name: "other", version: MARKUP } }], async (page) => {
    const places = "h1 .problems #backends #differences #functions #cases #operations #skips #allowances";
    for (const place of places.split(" ")) {
      assert.ok((await page.locator(place).last().textContent())?.includes(MARKUP), place);
    }
    assert.equal(await page.locator("img, b").count(), 0);
    assert.equal(await page.locator("script").count(), 2);
    assert.match(await page.title(), /tenspec report$/);
    await page.locator("#differences .badge").last().click();
    assert.match(await page.locator("main h1").innerText(), /^other/);
  });
});

test("two backends of 50,000 cases each stay quick", () => {
  const run = smallRun();
  const [passed, failed] = run.cases;
  const outcomes = [
    "passed",
    "failed",
    "passed",
    "skipped",
    "passed",
    "known",
    "passed",
    "unsupported",
    "passed",
    "passed",
  ];
  const largeRun = (/** @type {string} */ name, /** @type {number} */ shift) => {
    const cases = Array.from({ length: 50_000 }, (_, index) => {
      const outcome = outcomes[(index + shift) % outcomes.length];
      const use = { name: `function_${index % 313}`, dtype: DTYPES[index % DTYPES.length] };
      return {
        ...(outcome === "passed" ? passed : { ...failed, outcome, cause: `cause ${index}` }),
        id: `t::case_${index}_`,
        compiled: true,
        functions: [[use.name, use.dtype]],
        operations: [{ ...use, fault: outcome === "unsupported" ? outcome : undefined }],
      };
    });
    return { ...run, backend: { name, version: "1" }, selected: cases.length, cases };
  };
  return withPage("large", [largeRun("one", 0), largeRun("other", 1)], async (page) => {
    // Time spent on the page's own thread, so that a busy machine changes little.
    const session = await page.context().newCDPSession(page);
    await session.send("Performance.enable", { timeDomain: "threadTicks" });
    const spent = async () => {
      const { metrics } = await session.send("Performance.getMetrics");
      return metrics.find((metric) => metric.name === "TaskDuration")?.value ?? Number.NaN;
    };
    await page.reload();
    await page.locator("#cases").waitFor();
    const loading = await spent();
    await page.getByRole("searchbox").fill("case_49991_");
    assert.match(await page.locator("#cases").innerText(), /Failures 1\s.*t::case_49991_/s);
    const searching = (await spent()) - loading;
    console.log(`loading took ${loading.toFixed(2)} s, and the first search ${searching.toFixed(2)} s`);
    assert.ok(loading > 0 && loading < 10 && searching < 3);
    assert.ok((await page.locator("*").count()) < 20_000);
  });
});
