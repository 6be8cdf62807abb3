import type { Input, Operation, Output, RecordFacts, Sent, Vessel } from '@fairlead/contracts';
import type { CopyView } from './copy-view';

export type Entry<Row> = [key: string, row: Row];
export type RowIn<Op extends Operation> = Output<Op> extends { items: (infer Row)[] } ? Row : never;

/** How the server reads a working set: through the API, as the user whose copy it is. What they may not see is empty. */
export interface ShoreReader {
  vessels: Vessel[];
  today: string;
  one<Op extends Operation>(operation: Op, input: Sent<Op>): Promise<Output<Op> | undefined>;
  /** Every row, or only the first so many if the input has a limit. */
  list<Op extends Operation>(operation: Op, input: Sent<Op>): Promise<RowIn<Op>[]>;
  /** Another part's rows, as its list gives them. */
  rows<Listed>(part: KeptPart<unknown, Listed>): Promise<Listed[]>;
}

/** A query that a device answers from its copy. */
export interface Answer {
  operation: Operation;
  give(input: never, copy: CopyView): unknown;
}

export function answer<Op extends Operation>(
  operation: Op,
  give: (input: Input<Op>, copy: CopyView) => Output<Op>,
): Answer {
  return { operation, give };
}

export interface PartDefinition<Row, Listed> {
  /** Devices store it, so it never changes. */
  name: string;
  /** The query whose permission it takes, and whose tags say when it is stale. */
  source: Operation;
  collect(reader: ShoreReader): Promise<Entry<Listed>[]>;
  /** Fetches by its id all of a record whose row has changed, where the list gives less than its page shows. */
  detail?: Operation;
  /** Brings a row up to the present day, and up to what has been done aboard. */
  present?(row: Row, copy: CopyView): Row;
  /** How search finds a row. */
  hit?(row: Row): Pick<RecordFacts, 'type' | 'label'> & { detail?: string | null };
  answers?(part: KeptPart<Row, Listed>): Answer[];
}

/** One kind of thing in a vessel's working set: how the server collects it, and what a device answers from it. */
export class KeptPart<Row = unknown, Listed = Row> {
  constructor(readonly definition: PartDefinition<Row, Listed>) {}

  get name(): string {
    return this.definition.name;
  }

  get detail(): Operation | undefined {
    return this.definition.detail;
  }

  collect(reader: ShoreReader): Promise<Entry<Listed>[]> {
    return this.definition.collect(reader);
  }
}

/** Runs the reads one after another, so that a copy never takes more than one of the database's connections. */
export async function gather<Item, Found>(
  items: readonly Item[],
  read: (item: Item) => Promise<Found | Found[] | undefined>,
): Promise<Found[]> {
  const found: (Found | Found[])[] = [];
  for (const item of items) found.push((await read(item)) ?? []);
  return found.flat() as Found[];
}

export function byIds<Row extends { id: string }>(rows: readonly Row[]): Entry<Row>[] {
  return [...new Map(rows.map((row) => [row.id, row]))];
}

/** The one answer of a query that takes no input, such as some settings. */
export function keptAnswer<Op extends Operation>(name: string, source: Op): KeptPart<Output<Op>> {
  return new KeptPart<Output<Op>>({
    name,
    source,
    async collect(reader) {
      const output = await reader.one(source, {} as Sent<Op>);
      return output === undefined ? [] : [['', output]];
    },
    answers: (part) => [answer(source, (_input, copy) => copy.only(part))],
  });
}
