import type { Input, Operation, Output, Person, Profile } from '@fairlead/contracts';
import { CopyView, type StoredPart } from '../copy/copy-view';
import type { KeptPart } from '../copy/kept-part';

export type Fields = Record<string, unknown>;

/** A figure that only the server can work out, on a record that it has not seen yet. */
export const UNKNOWN_FIGURE = '';

/** How the rows of a list in a step's input are told apart. A list with no rule is merged as one field. */
export interface MergedRows<Row = never> {
  key: (row: Row) => string;
  name: (row: Row) => string;
  /**
   * For a list that names only the rows to change, each of which is merged whole: what a row says. One that says
   * nothing is sent as it is.
   */
  says?: (row: Row) => unknown;
}

/** How a step that edits a record is brought onto what was changed ashore meanwhile. */
export interface Merges<Record_ = unknown, In = Fields> {
  read: Operation;
  /** The input of `read`, if it is more than the step's id. */
  address?(input: In): object;
  /** The record as the input that would leave it as it is. */
  asInput(record: Record_): Fields;
  rows?: Record<string, MergedRows>;
  /** Fields of `asInput` that the step does not send, and that must not have changed. */
  guards?: string[];
}

export interface IfExists<In = Fields> {
  find: Operation;
  address(input: In, today: string): object;
  idIn(found: never): string | null;
  edit: StepDefinition;
}

/** Some items in one store. */
export interface Stocked {
  warehouseId: string | null;
  lines: readonly { itemId: string | null }[];
}

export interface Doing {
  by: Person;
  at: string;
  /** The id of the record that it makes, if it makes one. */
  newId: string;
  fileSize?: number;
}

export interface Written {
  part: KeptPart;
  key: string;
  row: unknown;
  /** It only follows from the step, so it is not marked as unsent. */
  follows: boolean;
}

/** The copy as it stood when a step was done, and what the step writes to it. */
export class StepContext extends CopyView {
  readonly written: Written[] = [];

  constructor(
    parts: ReadonlyMap<string, StoredPart>,
    profile: Profile,
    readonly doing: Doing,
    /** Later than the step's own time, for one that is mended afterwards. Nothing that is typed may lie beyond it. */
    readonly latest: string,
  ) {
    super(parts, profile, doing.at);
  }

  get latestDay(): string {
    return this.dayOf(this.latest);
  }

  get currency(): string {
    return this.profile.company.baseCurrency;
  }

  /** The fields that every new record has. */
  get newRecord(): { id: string; version: number; createdAt: string; updatedAt: string; actions: string[] } {
    return { id: this.doing.newId, version: 1, createdAt: this.now, updatedAt: this.now, actions: [] };
  }

  put<Row extends { id: string }>(part: KeptPart<Row, unknown>, row: Row, { follows = false } = {}): Row {
    return this.putUnder(part, row.id, row, { follows });
  }

  putUnder<Row>(part: KeptPart<Row, unknown>, key: string, row: Row, { follows = false } = {}): Row {
    this.written.push({ part, key, row, follows });
    return row;
  }

  /** A record with the fields that were sent, at its next version. */
  changed<Row extends { version: number }>(row: Row, changes: Partial<NoInfer<Row>>): Row {
    const sent = Object.entries(changes).filter(([, value]) => value !== undefined);
    return { ...row, ...Object.fromEntries(sent), version: row.version + 1, updatedAt: this.now };
  }
}

/** What a command does on a device until shore has carried it out. The server's handler alone decides what is stored. */
export interface StepDefinition<Op extends Operation = Operation> {
  operation: Op;
  /** Writes to the copy what the user should see meanwhile. It may refuse, by the rules that the server would. */
  apply(input: Input<Op>, step: StepContext): Output<Op>;
  /** What the outbox calls it. */
  title(output: Output<Op>, input: Input<Op>, copy: CopyView): string;
  /** Where its record opens. */
  page(output: Output<Op>, input: Input<Op>): string;
  /**
   * What it changes. It waits behind a refused step that changes the same, or that makes a record which it names.
   * When left out, the record of its input's id, or else the one that it makes.
   */
  concerns?(input: Input<Op>): string[];
  /** The stock that it moves. A count of any of that is not posted before it, or it would be taken twice. */
  moves?(output: Output<Op>): Stocked;
  /** The stock whose count it posts. */
  counts?(output: Output<Op>): Stocked;
  merges?: Merges<never, Input<Op>>;
  /** Shore may have made its record already, under another id, which later steps then follow. */
  mayExist?: true;
  /** How to find that record, and the edit as which the step is then merged into it. */
  ifExists?: IfExists<Input<Op>>;
  /** Colleagues on a shared device are shown nothing of it. */
  isPrivate?(input: Input<Op>): boolean;
}

export function stepOf<Op extends Operation>(
  operation: Op,
  definition: Omit<StepDefinition<Op>, 'operation'>,
): StepDefinition {
  return { operation, ...definition };
}

/** How the outbox names the steps that answer with one kind of record, and where it links them. */
export interface About<Answer> {
  title(answer: Answer): string;
  page(answer: Answer): string;
}
