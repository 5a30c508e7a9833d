// What a page does with its game between the server's words. The board is a row of five places.

import assert from "node:assert/strict";
import { test } from "node:test";

import { Match } from "../../assets/board/match.js";
import { learn } from "../../assets/board/words.js";

learn({ "queue-dropped": "dropped", stuck: "stuck" });

const HELLO = { board: { names: [..."abcde"] }, sides: [{}, {}], start: "1...2", mine: [0] };
const [STEP, LEAP] = [{ path: [0, 1] }, { path: [0, 2] }];
const REPLY = { path: [4, 3], by: 1, said: "e-d" };

function state(counter, pieces, { moves = [], queueable = [], kept = 0, played = [] }) {
  return { game: { counter, pieces, turn: moves.length ? 0 : 1, over: false }, kept, played, you: { seat: 0, moves, queueable } };
}

/** A match, and a list of all that it has done to the world but speak. */
function begin(options) {
  const done = [];
  const match = new Match(HELLO, state(0, HELLO.start, options), {
    send: ({ path }, counter) => done.push(`send ${path} in ${counter}`),
    animate: (before, { path }) => done.push(`animate ${path} on ${before}`),
    settle: () => done.push("settle"),
    tell: (text) => done.push(text),
    speak() {},
  });
  return { match, done, tap: (...places) => places.forEach((place) => match.tap(place)) };
}

test("one's own move shows at once, and is not animated again when it is confirmed", () => {
  const { match, done, tap } = begin({ moves: [STEP] });
  tap(0, 1);
  assert.equal(match.pieces, ".1..2");
  match.update(state(2, ".1.2.", { played: [{ ...STEP, by: 0 }, REPLY] }));
  assert.deepEqual(done, ["send 0,1 in 0", "animate 0,1 on 1...2", "animate 4,3 on .1..2"]);
});

test("a refused move goes back the way that it came", () => {
  const { match, done, tap } = begin({ moves: [STEP] });
  tap(0, 1);
  match.refuse();
  assert.equal(match.pieces, "1...2");
  assert.equal(done.at(-1), "animate 1,0 on .1..2");
  assert.ok(match.isMyTurn);
});

test("nothing is sent for the opponent's piece, or for a place out of reach", () => {
  const { match, done, tap } = begin({ moves: [STEP] });
  tap(4, 3, 0, 3);
  assert.deepEqual([done, match.picked], [[], null]);
});

test("a queued move is sent in the position in which it has become legal", () => {
  const { match, done, tap } = begin({ queueable: [STEP, LEAP] });
  tap(0, 2);
  assert.deepEqual(done, []);
  match.update(state(1, "1..2.", { played: [REPLY], moves: [STEP, LEAP] }));
  assert.ok(done.includes("send 0,2 in 1"));
});

test("a queued move that has become illegal is dropped, and the person is told", () => {
  const { match, done, tap } = begin({ queueable: [STEP, LEAP] });
  tap(0, 2);
  match.update(state(1, "1..2.", { played: [REPLY], moves: [STEP] }));
  assert.deepEqual(done, ["animate 4,3 on 1...2", "dropped"]);
});

test("a takeback drops a queued move", () => {
  const { match, done, tap } = begin({ queueable: [STEP], played: [REPLY] });
  tap(0, 1);
  match.update(state(1, "1...2", { moves: [STEP] }));
  assert.deepEqual([done, match.queued], [["settle"], null]);
});

test("the moves that are sent again after a lost connection are not shown again", () => {
  const { match, done } = begin({ played: [REPLY] });
  match.update(state(1, ".1.2.", { played: [REPLY, { ...STEP, by: 0 }] }));
  assert.deepEqual(done, ["animate 0,1 on 1..2."]);
});

test("an earlier position holds still while the game goes on, and a tap leaves it", () => {
  const { match, tap } = begin({ played: [REPLY] });
  match.view(0);
  match.update(state(1, ".1.2.", { kept: 1, played: [{ ...STEP, by: 0 }] }));
  assert.deepEqual([match.pieces, match.canPick(0)], ["1...2", false]);
  tap(0);
  assert.equal(match.pieces, ".1.2.");
});

test("a tap on a piece to be taken narrows the routes, and one on their end then plays the last", () => {
  const routes = [1, 2].map((victim) => ({ path: [0, 3], taken: [victim] }));
  const { match, done, tap } = begin({ moves: routes });
  tap(0, 3, 3);
  assert.deepEqual([match.ways, done], [routes, []]);
  tap(2);
  assert.deepEqual([match.ways, done], [[routes[1]], []]);
  tap(3);
  assert.equal(match.pending.move, routes[1]);
});
