import type { Edit, SourceFile, Span } from "../language/span.ts";
import type { Chain, Intent } from "../model/chain.ts";
import type { Call } from "../model/joints.ts";

/** The files around the one being read. Whatever a reader asks for becomes a dependency of its findings. */
export interface Neighbours {
  /** Undefined when the file is absent or unreadable. Unsaved edits are included. */
  read(path: string): SourceFile | undefined;
  /** The readable files directly inside `folder` whose names end with `extension`. The same array until one changes. */
  readAll(folder: string, extension: string): SourceFile[];
  /** The folders directly inside `folder`. */
  foldersIn(folder: string): string[];
  /** The files and links directly inside `folder`, none of them read. */
  filesIn(folder: string): string[];
  /** Whether a file or a folder is there. */
  exists(path: string): boolean;
  /** Works out `derive` once for all the files that ask by `key`, and again when something that it looked at changes. */
  shared<Result>(key: string, derive: (neighbours: Neighbours) => Result): Result;
}

/** A file as its format understood it. */
export interface ParsedFile {
  /** It may span several files. Linting a file reports the findings that lie in that file. */
  chain: Chain;
  /** Undefined when this format cannot express the intent. */
  spell(intent: Intent): Edit[] | undefined;
  /** Names that stand for something defined elsewhere and that are no `Reference`: a crew task's agent. */
  links?: { from: Span; to: Span }[];
  /** Every agent and skill that the file names. */
  calls?: Call[];
}

export interface Format {
  id: string;
  /** How a suppression is written in this format. */
  comments: "html" | "hash" | "slash";
  /** A cheap test on the path alone, for finding files in a folder. */
  mayClaim(path: string): boolean;
  /** Asked only when `mayClaim` holds: an `agents.yaml` need not be a crew's. */
  claims(file: SourceFile, neighbours: Neighbours): boolean;
  /** Stands in for `claims` when the file cannot be read. Absent where `mayClaim` is sure enough. */
  claimsUnread?(path: string, neighbours: Neighbours): boolean;
  /** Never throws: half-typed text gives a partial chain and its problems. */
  read(file: SourceFile, neighbours: Neighbours): ParsedFile;
}
