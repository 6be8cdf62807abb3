import type { Audience, Caller, ProblemDocument, ReportFormat, Tag } from '@fairlead/contracts';

export interface UploadedFile {
  key: string;
  size: number;
  sha256: string;
}

/** Where a request came from, as the gateway saw it. */
export interface Client {
  address: string;
  userAgent: string;
}

/** Who a piece of work is for. */
export interface Origin {
  requestId: string;
  /** Absent for a public operation, and when the system acts by itself. */
  caller?: Caller;
  upload?: UploadedFile;
  client?: Client;
}

export interface Request<In = unknown> extends Origin {
  input: In;
  idempotencyKey?: string;
  /** Asks what became of the command that was sent under the key, and runs nothing. It has no input. */
  recall?: boolean;
  /** An export reads every page, and has no use for counts and totals. */
  rowsOnly?: boolean;
  /** Set on an export's first page alone. */
  exportsAs?: ReportFormat;
  /** Asks a report for all its rows as a stored file, in place of a page. */
  asFile?: ReportFormat;
}

export type Reply<Out = unknown> = { output: Out } | { problem: ProblemDocument };

export const CHANGES_SUBJECT = 'live.changes';

/** Those who may open a record, or one user. */
export type ChangeAudience = Audience | { userId: string };

/** Sent after a commit, for the gateway to push to the browsers of those who may open a changed record. */
export interface Changes {
  tags: Tag[];
  audiences: ChangeAudience[];
}
