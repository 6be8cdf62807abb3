import {
  type Input,
  lackingFor,
  type Operation,
  type Output,
  type Page,
  type Sent,
  type Vessel,
  vessels,
} from '@fairlead/contracts';
import type { Entry, KeptPart, RowIn, ShoreReader } from '@fairlead/offline';
import { type Call, Problem } from '@fairlead/service-kit';

const PAGE_SIZE = 400;

function isGone(error: unknown): boolean {
  return error instanceof Problem && [403, 404, 409].includes(error.status);
}

/** Reads a working set through the queries that its user could send, so that it holds only what they may see. */
export class ApiReader implements ShoreReader {
  private readonly collected = new Map<string, Promise<Entry<unknown>[]>>();

  private constructor(
    private readonly call: Call,
    readonly vessels: Vessel[],
  ) {}

  static async of(call: Call, vesselAssetIds: readonly string[]): Promise<ApiReader> {
    const reader = new ApiReader(call, []);
    const found = await Promise.all(vesselAssetIds.map((id) => reader.one(vessels.ofAsset, { id })));
    return new ApiReader(
      call,
      found.filter((vessel) => vessel !== undefined),
    );
  }

  get today(): string {
    return this.call.today;
  }

  async one<Op extends Operation>(operation: Op, input: Sent<Op>): Promise<Output<Op> | undefined> {
    if (lackingFor(operation, this.call.caller)) return undefined;
    return this.call.ask(operation, operation.input.parse(input) as Input<Op>).catch((error: unknown) => {
      if (isGone(error)) return undefined;
      throw error;
    });
  }

  async list<Op extends Operation>(operation: Op, input: Sent<Op>): Promise<RowIn<Op>[]> {
    const rows: RowIn<Op>[] = [];
    let cursor: string | undefined;
    do {
      const page = (await this.one(operation, { limit: PAGE_SIZE, ...input, cursor })) as Page<RowIn<Op>> | undefined;
      rows.push(...(page?.items ?? []));
      cursor = 'limit' in input ? undefined : (page?.nextCursor ?? undefined);
    } while (cursor);
    return rows;
  }

  entries<Listed>(part: KeptPart<unknown, Listed>): Promise<Entry<Listed>[]> {
    const entries = this.collected.get(part.name) ?? part.collect(this);
    this.collected.set(part.name, entries);
    return entries as Promise<Entry<Listed>[]>;
  }

  async rows<Listed>(part: KeptPart<unknown, Listed>): Promise<Listed[]> {
    return (await this.entries(part)).map(([, row]) => row);
  }
}
