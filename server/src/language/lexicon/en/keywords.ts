import type { Keywords } from "../parts/spelling.ts";

export const keywords: Keywords = {
  role: "role",
  agent: "agent",
  yes: "yes",
  no: "no",
  yesInitial: "y",
  nameAttributes: "name|title|role|id",
  begin: "begin|start",
  end: "end",
  outOf: "of",
  countingLetters: "[A-F]",
  notChoices: "etc|dd|mm|yyyy",
  stepTags: "step|phase|stage",
  madeUpSecrets: "example|your|sample|dummy|fake|test|placeholder|redacted",
  madeUpUsers: "john.?doe|jane.?doe",
};
