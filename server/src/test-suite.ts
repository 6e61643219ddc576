// A file of tests as plain data, with every name in the chain's own spelling.

export interface TestSuite {
  /** Absolute paths, as all are here. */
  file: string;
  chain: string;
  cases: TestCase[];
}

/** In a case with a table, any text may hold `{{column}}`. */
export interface TestCase {
  name?: string;
  line: number;
  inputs: TestInput[];
  expect: Expectation[];
  /** What a person answers to each role's questions, in order. `null` goes on without an answer. */
  answers: { role: string; texts: (string | null)[] }[];
  /** The roles whose results go on even when a finding holds them. */
  accept: string[];
  passRate: number;
  table?: { path: string; sheet?: string };
}

/** `file` is as it is written: relative to the file of tests. */
export type TestInput = { name: string } & ({ text: string } | { file: string });

export type Subject =
  | { kind: "answer" | "status" }
  | { kind: "findings"; role?: string }
  | { kind: "role"; role: string }
  /** With no `role`, the last role that has the field. */
  | { kind: "field"; field: string; role?: string };

export type Check =
  /** `null` is "not stated", and a list has a value for each row. */
  | { kind: "equals"; value: string | null | (string | null)[] }
  | { kind: "contains" | "excludes" | "pattern" | "min" | "max" | "rows"; value: string };

export interface Expectation {
  /** The subject as it is written. */
  label: string;
  line: number;
  subject: Subject;
  check: Check;
}

/** A case to be written into a file of tests. */
export interface NewCase extends Pick<TestCase, "inputs" | "answers" | "accept"> {
  name: string;
  expect: Pick<Expectation, "subject" | "check">[];
}

/** The edit that writes a new case, by offsets, and the line where the case then starts. */
export interface AddedTest {
  start: number;
  end: number;
  text: string;
  line: number;
}
