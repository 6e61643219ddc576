import { expect, test } from "vitest";
import { arcsOf } from "../../client/src/webview/drawing/arcs.ts";

const arcsAmong = (...roles: object[]) =>
  arcsOf(roles.map((role, stage) => ({ stage, exits: [], ...role }))).map(
    ({ kind, from, to, lane }) => `${kind} ${from}>${to} in ${lane}`,
  );

test("a result needs an arc only when it skips a stage", () => {
  expect(arcsAmong({}, {}, { receives: { roles: [0, 1] } })).toEqual(["result 0>2 in 0"]);
});

test("loops that lie apart share a lane, and one around them goes outside", () => {
  expect(arcsAmong({}, { loopsTo: 1 }, {}, { loopsTo: 2 }, { loopsTo: 0 })).toEqual([
    "loop 1>1 in 0",
    "loop 3>2 in 0",
    "loop 4>0 in 1",
  ]);
});

test("handoffs to one agent join, and those that lead nowhere else have no arc", () => {
  const toLast = { exits: [{ to: 2 }, { to: 2 }] };
  expect(arcsAmong(toLast, toLast, { exits: [{ to: 2 }, {}] })).toEqual(["handoff 0>2 in 0", "handoff 1>2 in 0"]);
});
