// #host: all of the compiler's I/O, which is files, configs and the language server.
// It must never know a run or a model service.

export { TESTS_ENDING, testsPathOf, testsPathsOf } from "../formats/tests/paths.ts";
export { serve } from "../lsp/server.ts";
export { discover } from "./discover.ts";
export { readPlan, workspaceWith } from "./draft.ts";
export {
  type CodePageOptions,
  decode,
  type Encoding,
  encode,
  isKnownEncoding,
  isUnicode,
  setCodePageDefaults,
  unencodableIn,
} from "./encoding.ts";
export { explainRefusal, UnreadableFile, UsageError } from "./errors.ts";
export { setDisplayLanguage } from "./language.ts";
export { type LintResult, lintTarget } from "./outcome.ts";
export {
  CONFIG_NAME,
  foldersAbove,
  isWithin,
  projectRoot,
  relativePath,
  shippedFile,
  shownPath,
  sourcePath,
} from "./paths.ts";
export { readBytes, readSource, readStandardInput, type SavedFile, type SizeLimit } from "./read.ts";
export { type Piece, printable, type Style, styled } from "./styled-text.ts";
export { findTargets, inputTarget, isFolder, type LintTarget } from "./targets.ts";
export { findTests } from "./tests.ts";
export { Workspace } from "./workspace.ts";
export { replaceFile } from "./write.ts";
