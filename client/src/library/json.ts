/** A result as the command prints it: with no undefined keys, and sharing nothing with a run at work. */
export function asJson<Value>(value: Value): Value {
  return JSON.parse(JSON.stringify(value));
}
