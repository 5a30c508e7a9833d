// How smoothly a finger turns the touch board's solids, on a phone's screen in Chromium with the CPU slowed.
//
//   npm run bench [-- path/to/kingme]
//
// A frame counts only if the board was drawn in it. The work is the page's main thread's, slowed as it was.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { createInterface } from "node:readline";
import { setTimeout as sleep } from "node:timers/promises";

import { launch } from "./chromium.js";

const SLOWDOWN = 4;
const FIRST_SEAT_ID = 1_000_000_000_000_001;
const [WARM_UP_MS, MEASURED_MS] = [2000, 5000];
const CASES = [
  { board: "sphere", density: 1 },
  { board: "sphere", density: 3 },
  { board: "torus", density: 1 },
  { board: "torus", density: 3 },
];
/** Notes the frames in which a canvas was wiped for drawing. */
const COUNT_FRAMES = `{
  window.drawn = new Set();
  const { clearRect } = CanvasRenderingContext2D.prototype;
  CanvasRenderingContext2D.prototype.clearRect = function (...area) {
    drawn.add(document.timeline.currentTime);
    clearRect.apply(this, area);
  };
}`;

/** The address of a playground, once it listens. */
async function addressOf(playground) {
  for await (const line of createInterface(playground.stdout)) {
    const [address] = line.match(/http:\/\/127\.0\.0\.1:\d+/) ?? [];
    if (address) return address;
  }
  throw new Error("the playground ended before it listened");
}

/** Starts a game for a seat, and gives the link to its board. */
async function newGame(address, seat, board) {
  const post = (route, body) =>
    fetch(`${address}/api/${route}`, {
      method: "POST",
      headers: { "content-type": "application/json" },
      body: JSON.stringify({ seat, ...body }),
    });
  await post("type", { line: `/chinese-checkers board:${board} clock:5m` });
  const mention = `<@${FIRST_SEAT_ID + seat}>`;
  // A slow answer is deferred, and its board comes later.
  for (let after = 0; ; ) {
    const { changed, revision } = await (await fetch(`${address}/api/news?seat=${seat}&after=${after}`)).json();
    const game = changed.find((message) => message.game && message.content.text.includes(mention))?.game;
    if (game) return `${address}/board#${await (await post("open", { game })).json()}`;
    after = revision;
  }
}

/** Moves a finger that is down round a circle, reporting twice in each frame as a phone's screen does. */
async function circle(tab, { x, y }, ms) {
  const sent = [];
  for (const began = performance.now(); performance.now() - began < ms; await sleep(8)) {
    const angle = performance.now() / 250;
    const touchPoints = [{ x: x + 130 * Math.cos(angle), y: y + 130 * Math.sin(angle) }];
    sent.push(tab.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints }));
  }
  await Promise.all(sent);
}

async function measure(tab, url, density) {
  await tab.send("Emulation.setDeviceMetricsOverride", { width: 390, height: 844, deviceScaleFactor: density, mobile: true });
  await tab.send("Emulation.setTouchEmulationEnabled", { enabled: true });
  await tab.send("Page.navigate", { url });
  for (let tries = 0; !(await tab.evaluate("!!document.querySelector('[data-piece]')")); tries++) {
    if (tries > 300) throw new Error("the board did not appear");
    await sleep(100);
  }
  await tab.evaluate(COUNT_FRAMES);
  const stage = await tab.evaluate("document.getElementById('stage').getBoundingClientRect().toJSON()");
  const middle = { x: stage.x + stage.width / 2, y: stage.y + stage.height / 2 };
  const busySeconds = async () =>
    (await tab.send("Performance.getMetrics")).metrics.find(({ name }) => name === "TaskDuration").value;

  await tab.send("Performance.enable");
  await tab.send("Emulation.setCPUThrottlingRate", { rate: SLOWDOWN });
  await tab.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [{ x: stage.x + 30, y: stage.y + 30 }] });
  await circle(tab, middle, WARM_UP_MS);
  await tab.evaluate("drawn.clear()");
  const before = await busySeconds();
  await circle(tab, middle, MEASURED_MS);
  const [times, after] = await Promise.all([tab.evaluate("[...drawn]"), busySeconds()]);
  const gaps = times.slice(1).map((time, index) => time - times[index]);
  return {
    "frames a second": Number(((1000 * gaps.length) / (times.at(-1) - times[0])).toFixed(1)),
    "longest gap, ms": Math.round(Math.max(...gaps)),
    "work a frame, ms": Number(((1000 * (after - before)) / times.length).toFixed(1)),
  };
}

const folder = await mkdtemp(join(tmpdir(), "kingme-frames-"));
const program = resolve(process.argv[2] ?? "target/release/kingme");
const playground = spawn(program, ["playground", "--port", "0"], { cwd: folder, env: {}, stdio: ["ignore", "pipe", "ignore"] });
await once(playground, "spawn");
const browser = launch(join(folder, "profile"));
try {
  const address = await addressOf(playground);
  const rows = {};
  for (const [seat, { board, density }] of CASES.entries()) {
    const tab = await browser.newTab();
    rows[`${board}, ${density}x screen`] = await measure(tab, await newGame(address, seat, board), density);
    await tab.close();
    console.error(`measured ${seat + 1} of ${CASES.length}`);
  }
  console.log(`390 x 844 px, CPU slowed ${SLOWDOWN} times`);
  console.table(rows);
} finally {
  playground.kill();
  await browser.close();
  await rm(folder, { recursive: true, maxRetries: 5 });
}
