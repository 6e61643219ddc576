export interface Spelling {
  /** Matches a letter of its script. */
  script: RegExp;
  /** Letters of that script which only other languages use. */
  foreignLetters?: RegExp;
  /** What a noun or an adjective may add to its stem, parted by white space. Four letters at most. */
  endings: string;
  /** Those of them that may belong to a dictionary form, and so must be put back on a stem to look it up. */
  lemmaEndings: string[];
  /** How its small letters are spelled in ASCII, where dropping an accent is not enough. */
  inLatin: Record<string, string>;
  /** Its small letters that are taken for a Latin one in a code or a number plate. */
  lookalikes: Record<string, string>;
}

/** Words that are looked for in raw text, with no tokens. Each is the source of a regular expression. */
export interface Keywords {
  role: string;
  agent: string;
  yes: string;
  no: string;
  /** What a person types to agree. */
  yesInitial: string;
  /** Attributes of a tag that hold a name. */
  nameAttributes: string;
  /** On the rules above and below pasted text. */
  begin: string;
  end: string;
  /** Between the numbers of "Role 1 of 3". */
  outOf: string;
  /** The first capitals of the alphabet, which count the items of a list. */
  countingLetters: string;
  /** Stand between slashes and are no choices: "dd/mm". */
  notChoices: string;
  /** Names of a tag that holds one step of the work: `<step>`. */
  stepTags: string;
  /** Inside a key or a token, they show that it is made up: "sk-your-key-here". Keys are ASCII. */
  madeUpSecrets: string;
  /** Those to whom the token of a tutorial is issued. */
  madeUpUsers: string;
}
