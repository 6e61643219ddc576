import type { Keywords } from "../parts/spelling.ts";

export const keywords: Keywords = {
  role: "роль",
  agent: "агент",
  yes: "да",
  no: "нет",
  yesInitial: "д",
  nameAttributes: "имя|название|роль",
  begin: "начало",
  end: "конец",
  outOf: "из",
  countingLetters: "[А-Е]",
  notChoices: "дд|мм|гггг",
  stepTags: "",
  madeUpSecrets: "",
  madeUpUsers: "",
};
