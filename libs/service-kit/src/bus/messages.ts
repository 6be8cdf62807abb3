import type { Audience, Caller, ProblemDocument, RecordTypeName, ReportFormat, Tag } from '@fairlead/contracts';
import type { CustomFilter } from '@fairlead/rules';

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

/** What a list's `updatedSince` comes to. The service that answers works it out, so it never travels. */
export interface ChangesWanted {
  /** The earliest time that a wanted row can bear. */
  from: Date;
  ofRecords: boolean;
  /** Set once a query has been kept to them. */
  isApplied: boolean;
}

/** Who a piece of work is for. */
export interface Origin {
  requestId: string;
  /** Absent for a public operation, and when the system acts by itself. */
  caller?: Caller;
  upload?: UploadedFile;
  client?: Client;
  changesWanted?: ChangesWanted;
  /** Set for the list of a type that has custom fields. It never travels either. */
  customWanted?: { type: RecordTypeName; filters: CustomFilter[] };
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
  recordTypes?: RecordTypeName[];
}
