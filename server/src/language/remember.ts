/** Works out `derive` once for each object. The host hands out the same file object until the file changes. */
export function remember<Source extends object, Result>(
  derive: (source: Source) => Result,
): (source: Source) => Result {
  const results = new WeakMap<Source, Result>();
  return (source) => {
    const known = results.get(source);
    if (known !== undefined || results.has(source)) return known as Result;
    const result = derive(source);
    results.set(source, result);
    return result;
  };
}

const MOST_KEYS = 20_000;

/** The same for each text, such as a folded word. */
export function rememberByKey<Result>(derive: (key: string) => Result): (key: string) => Result {
  const results = new Map<string, Result | null>();
  return (key) => {
    let result = results.get(key);
    if (result === undefined) {
      if (results.size > MOST_KEYS) results.clear();
      result = derive(key) ?? null;
      results.set(key, result);
    }
    return (result ?? undefined) as Result;
  };
}

/** Puts off `derive` until its result is first asked for. */
export function lazily<Result>(derive: () => Result): () => Result {
  let known: { result: Result } | undefined;
  return () => {
    known ??= { result: derive() };
    return known.result;
  };
}
