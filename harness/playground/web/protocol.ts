// What the engine in ../src takes and answers.

export type Slot = "manifest" | "previous" | "context";
export type Texts = Record<Slot, string>;

export interface Link {
  blocker: string;
  blocked: string;
  what: string;
}

/** A field of another object that takes part in a fault. */
export interface Related {
  path: string;
  note: string;
  object: { kind: string; name: string | null };
  file: Slot;
  line: number;
}

export interface Finding {
  index: number;
  policy: string;
  code: string;
  level: "deny" | "warn";
  path: string;
  message: string;
  remedy: string;
  subject: string;
  line: number;
  from: number;
  to: number;
  quotable: boolean;
  chain: Link[];
  related: Related[];
}

export interface Remark {
  file: Slot;
  line: number;
  message: string;
}

export interface Report {
  objects: number;
  denials: number;
  warnings: number;
  quotable: number;
  errorCount: number;
  /** These three are cut short if they are long. */
  findings: Finding[];
  errors: Remark[];
  notes: Remark[];
  skipped: { policy: string; reason: string }[];
}

export interface Fix {
  /** Null if nothing was quoted. */
  text: string | null;
  leftAlone: Remark[];
}

export interface Policy {
  id: string;
  summary: string;
  errors: string[];
}
