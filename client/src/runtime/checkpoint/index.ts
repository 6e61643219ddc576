// Compares what a role received with what it passed on. It calls no model and does no I/O.
export { type CaseResult, checkCase } from "./cases.ts";
export { checkClosure } from "./closure.ts";
export { fieldsToQuote } from "./compare/quotations.ts";
export { describeFinding, describeProposal } from "./describe.ts";
export { countItems, findValue, isSameValue, readAmount, readAmounts } from "./lookup.ts";
export { checkTurn } from "./turn.ts";
export type * from "./types.ts";
