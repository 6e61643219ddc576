// A chain, its tests and their recording lie side by side under one name.

export const TESTS_ENDING = /\.tests\.ya?ml$/i;

export function testsPathOf(chain: string): string {
  return `${chain.replace(/(?:\.roles)?\.(?:md|txt)$/i, "")}.tests.yaml`;
}

/** Both spellings, ours first. */
export function testsPathsOf(chain: string): string[] {
  const own = testsPathOf(chain);
  return [own, own.replace(/yaml$/, "yml")];
}

/** The likeliest first. */
export function chainPathsOf(tests: string): string[] {
  return [".roles.md", ".md"].map((ending) => tests.replace(TESTS_ENDING, ending));
}
