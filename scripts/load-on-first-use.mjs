/** An esbuild plugin. A module that `filter` matches is loaded when one of its exports is first read, as it may never be. */
export function loadOnFirstUse(filter) {
  const namespace = "on-first-use";
  return {
    name: namespace,
    setup({ onResolve, onLoad }) {
      onResolve({ filter, namespace: "file" }, ({ path }) => ({ path, namespace }));
      onLoad({ filter, namespace }, ({ path }) => ({
        resolveDir: ".",
        // In the prototype, because esbuild copies a module's own properties as it imports it.
        contents: `module.exports = Object.create(new Proxy({}, {
          get: (_, name) => (name === "__esModule" ? false : require(${JSON.stringify(path)})[name]),
        }));`,
      }));
    },
  };
}
