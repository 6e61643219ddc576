import type { Range } from "../../language/span.ts";
import type { Block } from "./block.ts";
import type { WrittenField } from "./enumeration.ts";

/** A place that may be a role's handoff. */
export interface Candidate extends Range {
  fields: WrittenField[];
  layout?: Block["layout"];
  isLoose?: boolean;
  rank: number;
}

/** How surely each sign shows the handoff, and not a step on the way to it. */
export const RANK = { passing: 6, template: 5, recording: 4, making: 3, hinted: 2.5, unannounced: 2, artefact: 1 };
