import type { Range } from "../../language/span.ts";
import type { Block } from "./block.ts";
import type { WrittenField } from "./enumeration.ts";

/** A place that may be a role's handoff. */
export interface HandoffCandidate extends Range {
  fields: WrittenField[];
  layout?: Block["layout"];
  isLoose?: boolean;
  rank: number;
}

/** The higher the rank, the surer it is that the candidate is the handoff and not an intermediate step. */
export const RANK = { passing: 6, template: 5, recording: 4, making: 3, hinted: 2.5, unannounced: 2, artefact: 1 };
