import { readChain } from "../../server/src/lint/analyse.ts";
import { planChain } from "../../server/src/plan/plan.ts";
import { stage } from "./rule-tester.ts";

/** The plan of a role file that holds `text`. */
export function planOf(text: string) {
  const [file, surroundings] = stage(text);
  return planChain(readChain(file, surroundings).reading.chain, file);
}
