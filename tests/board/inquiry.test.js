// What a page does with a study while it is ahead of the server. The board is a row of five places.

import assert from "node:assert/strict";
import { test } from "node:test";

import { Inquiry } from "../../assets/board/inquiry.js";

const HELLO = { board: { names: [..."abcde"] }, sides: [{}, {}], start: "1...2", mine: [0] };
const LINE = [
  { path: [0, 1], by: 0 },
  { path: [4, 3], by: 1 },
];
const LEAP = { path: [0, 2] };

function state(counter, ply, { moves = [], kept = LINE.length, played = [], arrow = null }) {
  const study = { ply, first: 0, branch: null, graph: null, arrow };
  return { game: { counter, turn: ply % 2, over: false }, kept, played, you: { seat: ply % 2, moves, queueable: [] }, study };
}

/** An inquiry at the start of the line, and a list of what it has asked for and animated. */
function begin() {
  const done = [];
  const ask = (what) => done.push(`${what} as ${++inquiry.awaited}`);
  const inquiry = new Inquiry(HELLO, state(0, 0, { kept: 0, played: LINE, moves: [LEAP], arrow: LEAP }), {
    send: ({ path }) => ask(`send ${path}`),
    step: (ply) => ask(`step ${ply}`),
    animate: (_, { path }) => done.push(`animate ${path}`),
    settle() {},
    speak() {},
  });
  return { inquiry, done };
}

test("a step shows at once, and a late answer to an earlier one brings back neither its position nor its moves", () => {
  const { inquiry, done } = begin();
  inquiry.view(1);
  inquiry.view(2);
  inquiry.update(state(1, 1, { moves: [LINE[1]], arrow: LINE[1] }));
  assert.deepEqual([inquiry.pieces, inquiry.options, inquiry.hint], [".1.2.", [], null]);
  inquiry.update(state(2, 2, { moves: [{ path: [1, 2] }] }));
  assert.ok(inquiry.canPick(1));
  assert.deepEqual(done, ["animate 0,1", "step 1 as 1", "animate 4,3", "step 2 as 2"]);
});

test("a move that is refused, or that the new line lacks, goes back", () => {
  for (const answer of [(inquiry) => inquiry.refuse(), (inquiry) => inquiry.update(state(1, 0, { moves: [LEAP] }))]) {
    const { inquiry, done } = begin();
    inquiry.choose(LEAP, "tapped");
    answer(inquiry);
    assert.deepEqual([inquiry.pieces, inquiry.options, done.at(-1)], [HELLO.start, [LEAP], "animate 2,0"]);
  }
});

test("the engine's opinion arrives without taking a piece out of the hand", () => {
  const { inquiry } = begin();
  inquiry.tap(0);
  inquiry.update(state(0, 0, { moves: [LEAP] }));
  assert.equal(inquiry.picked, 0);
});
