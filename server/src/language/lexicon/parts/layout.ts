import type { Phrases } from "../../phrases.ts";

export interface Layout {
  /** Open a header that names a role outright: "Role 2". */
  roleWords: Phrases;
  /** Those of them that make a header with no number: "Role: Editor". */
  roleLabels: Phrases;
  /** Those that stand beside a name and are no part of it: "the Editor role". */
  roleNouns: Phrases;
  /** Open a header that may carry a role: "Step 2". */
  stepWords: Phrases;
  /** In order from "first". */
  ordinals: Phrases[];
  /** "Final", "next": ordinals with no number. */
  places: Phrases;
  /** Open a sentence that changes role: "then". */
  transitions: Phrases;
  /** Titles of sections that speak to all roles. */
  sharedSections: Phrases;
  /** Titles of other sections that are no role. */
  sections: Phrases;
  /** Names of material that is pasted in, and so is no instruction. */
  pastedMaterial: Phrases;
  /** Verbs that introduce somebody else's words. */
  reportingVerbs: Phrases;
  /** Those who take turns in a chat. */
  speakers: Phrases;
  /** They head the turns of a chat with a model, and are no roles of a chain. */
  chatSides: Phrases;
  /** Open a letter. */
  greetings: Phrases;
  /** Titles of material that is given for reference. */
  annexes: Phrases;
  /** Point to material that follows. */
  pointers: Phrases;
  examples: Phrases;
  /** Ask the user for something: "paste". */
  requests: Phrases;
  /** Close such a request: "here". */
  here: Phrases;
  /** Stand before a bracketed word that is a mark to put, not a value to give. */
  marking: Phrases;
  /** Show that brackets in their sentence are spoken of, not to be filled. */
  markNouns: Phrases;
  /** Show that a sentence speaks of a template's syntax and does not use it. */
  syntaxWords: Phrases;
  /** Labels of a role's task. */
  taskLabels: Phrases;
  /** Words by which a template describes its own slots: "role name". */
  templateWords: Phrases;
  /** Open a bracket that describes what the model is to write there: "one sentence". */
  blankWords: Phrases;
  /** Labels of a remark, which is no field: "Note". */
  asides: Phrases;
  everyRole: Phrases;
}
