// What moves by itself: pieces, solids and clocks.

import assert from "node:assert/strict";
import { test } from "node:test";

import { Animation } from "../../assets/board/animation.js";
import { Spin } from "../../assets/board/spin.js";
import { about, angleBetween } from "../../assets/board/space.js";
import { learn, sayTime } from "../../assets/board/words.js";

test("a double jump is shown hop by hop, with each capture and then the crown", () => {
  const [sounds, seen] = [[], new Set()];
  const animation = new Animation({ follow: () => 0, sound: (name) => sounds.push(name) });
  animation.add("12.2.", { path: [0, 2, 4], taken: [1, 3], crowns: true }, "watched");
  for (let now = 1000, frame; (frame = animation.frame(now)); now += 16) {
    const { pieces, flying, fading, crowning } = frame;
    seen.add(`${pieces} ${flying ? `to ${flying.to}` : `crown ${crowning.place}`} fading [${fading.map(({ place }) => place)}]`);
  }
  assert.deepEqual([...seen], [".2.2. to 2 fading []", "...2. to 4 fading [1]", "....A crown 4 fading [3]"]);
  assert.deepEqual(sounds, ["capture", "crown"]);
});

test("a fling comes to rest, at the same angle whatever the rate of frames", () => {
  const start = about([0, 0, 1], 0);
  const [quick, slow] = [8, 50].map((gap) => {
    const spin = new Spin(start);
    spin.fling(0.004, 0, 0);
    for (let now = 0; spin.isMoving; now += gap) spin.advance(now);
    return angleBetween(start, spin.rotation);
  });
  assert.ok(quick > 1 && Math.abs(quick - slow) < 0.02, `${quick} ${slow}`);
});

test("a clock shows the two units that matter, and never less than nothing", () => {
  learn({ days: "{days}d {hours}h", hours: "{hours}h {minutes}m" });
  const faces = [-5, 9_950, 10_000, 180_000, 3_660_000, 90_000_000].map(sayTime);
  assert.deepEqual(faces, ["0:00.0", "0:09.9", "0:10", "3:00", "1h 1m", "1d 1h"]);
});
