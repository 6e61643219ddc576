import type { Phrases } from "../../phrases.ts";

/** The words of a prompt that gives work to agents, calls skills and uses files. Verbs are matched in any form. */
export interface Delegation {
  agentNouns: Phrases;
  /** Take an agent for their object, even with no such noun: "spawn". */
  launchVerbs: Phrases;
  /** Take any object, so the name must show that it is an agent: "use", "ask". */
  askingVerbs: Phrases;
  /** May stand between such a verb and the name: "a fresh". */
  nameLeads: Phrases;
  /** Lead to the agent after the verb's own object: "pass the draft to". */
  toAgent: Phrases;
  /** Forbid what follows, beside the negations of a verb: "without". */
  bans: Phrases;
  /** Written like an agent's name, and only describe one: "read-only". */
  descriptors: Phrases;
  /** The last part of such a word: "specific" in "domain-specific". */
  descriptorEnds: Phrases;
  /** Labels whose value is who does a step. */
  actorLabels: Phrases;
  /** Title a column of cases, each of which has its own agent: "Situation". */
  caseColumns: Phrases;
  /** Open a sentence that says whom to turn to in some case: "for" in "For an audit, call…". */
  caseLeads: Phrases;
  /** Announce a list of those who take part: "team", "reviewers". */
  castNouns: Phrases;
  /** Follow a trade in a title, and name its turn: "Lawyer Review". */
  workNouns: Phrases;
  /** Titles of sections that hold no step of the work. */
  asideTitles: Phrases;
  /** Titles of sections whose names and paths may be made up. */
  exampleTitles: Phrases;
  /** Show that a name later in the sentence is only an instance. */
  forInstance: Phrases;
  /** Show that the author knows a thing may be absent. */
  ifPresent: Phrases;
  parallel: Phrases;
  /** Say that the roles do not see one another's work. */
  apart: Phrases;
  /** Make one result of several. In their dictionary form. */
  gatheringVerbs: Phrases;
  /** Lead to the step or the role that work goes back to. */
  goingBack: Phrases;
  skillNouns: Phrases;
  /** They name a shell's command as often as a tool's. */
  commandNouns: Phrases;
  /** Show that `/name` before them is an address on a site. */
  sitePlaces: Phrases;
  /** Take a skill or a command for their object. */
  usingVerbs: Phrases;
  toolNouns: Phrases;
  /** Lead to the tool that something is done with. */
  toolVerbs: Phrases;
  /** Subjects that make an order somebody else's. */
  otherDoers: Phrases;
  /** Say how the agent itself is started: "dispatches you". */
  beingStarted: Phrases;
  /** Titles of lists of what must not be done. */
  banTitles: Phrases;
  /** Titles of lists of the files that come with a skill. */
  bundleTitles: Phrases;
  readingVerbs: Phrases;
  /** Any verb after which a file need not exist yet. */
  writingVerbs: Phrases;
  /** Those that plainly order a file to be written. */
  savingVerbs: Phrases;
  /** Lead to the file that is written. */
  targetLinks: Phrases;
  /** Lead to a file that is only drawn on. */
  sourceLinks: Phrases;
  /** Say that what is written goes to a file, when no path is given. */
  toFile: Phrases;
  runningVerbs: Phrases;
  /** Speak of what an agent gives back. */
  returning: Phrases;
  verdictNouns: Phrases;
  /** Titles of a list of what each agent answers. */
  responseNouns: Phrases;
  /** Labels of the text that an agent is sent. */
  promptLabels: Phrases;
  /** End the line above a list of what an agent is to do: "to" in "Ask the planner to:". */
  dutyLeads: Phrases;
}
