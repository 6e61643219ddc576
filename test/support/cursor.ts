import { analyse } from "../../server/src/lint/analyse.ts";
import { type Scene, stage } from "./rule-tester.ts";

/** Analyses a text in which one `‸` marks the cursor, or two mark a selection. */
export function atCursor(marked: string, scene?: Scene) {
  const text = marked.replaceAll("‸", "");
  const start = marked.indexOf("‸");
  const end = Math.max(start, marked.lastIndexOf("‸") - 1);
  return { text, start, end, analysis: analyse(...stage(text, scene)) };
}
