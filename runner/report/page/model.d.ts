// The parts of the JSON report that the page reads.

type Outcome = "passed" | "failed" | "crashed" | "timed_out" | "unsupported" | "skipped" | "known";

interface Case {
  id: string;
  outcome: Outcome;
  message: string;
  kind: string;
  file: string;
  line: number;
  functions?: [name: string, dtype: string | null][];
  operations?: { name: string; dtype: string; fault?: string }[];
  allowances?: string[];
  simulated?: boolean;
  compiled?: boolean;
  cause?: string;
  surprise?: string;
  evidence?: { program: string; inputs: string; rerun: string; reproducer?: string };
}

interface Run {
  tenspec: string;
  backend: { name: string; version: string };
  selection: { filter: string | null; shard: { index: number; count: number } | null };
  selected: number;
  seconds: number;
  cases: Case[];
  success: boolean;
  problems: string[];
}

/** Lists `cases`, which are what `label` says, in the section of cases. */
type Focus = (label: string, cases: Case[]) => void;
