// What a view needs to draw a run. Nothing here does I/O or loads a library, so the webview imports it too.
export type * from "./api.ts";
export type * from "./events.ts";
export { startState } from "./fold.ts";
export * from "./gates.ts";
export * from "./handoff.ts";
export * from "./model.ts";
export * from "./problem.ts";
export * from "./state.ts";
