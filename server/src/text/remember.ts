/** Works out `derive` once for each object. The host hands out the same file object until the file changes. */
export function remember<Source extends object, Result>(
  derive: (source: Source) => Result,
): (source: Source) => Result {
  const results = new WeakMap<Source, Result>();
  return (source) => {
    if (!results.has(source)) results.set(source, derive(source));
    return results.get(source) as Result;
  };
}
