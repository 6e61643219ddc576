// A file of its own, so that only this command loads the language server.
export { serve } from "#host";
