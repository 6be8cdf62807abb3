import {
  type AssetReference,
  assets,
  type CatalogueItem,
  type CatalogueWarehouse,
  ordering,
} from '@fairlead/contracts';
import { Problem, refused } from '@fairlead/rules';
import { CodeIndex } from '../masters/master-records';
import type { Call } from '../work/call';

export { codesByNameHandler } from './record-names';

/** Few enough for the answer to fit one message. */
const CODES_A_REQUEST = 200;

type Coded = Pick<AssetReference, 'code' | 'name' | 'active'>;

async function askAbout<Found extends Coded>(
  codes: readonly string[],
  ask: (codes: string[]) => Promise<Found[]>,
): Promise<CodeIndex<Found>> {
  const found: Found[] = [];
  for (let done = 0; done < codes.length; done += CODES_A_REQUEST) {
    found.push(...(await ask(codes.slice(done, done + CODES_A_REQUEST))));
  }
  return new CodeIndex(found);
}

export function assetsByCode(call: Call, all: readonly string[]): Promise<CodeIndex<AssetReference>> {
  return askAbout(all, (codes) => call.ask(assets.lookUp, { ids: [], codes }));
}

export function itemsByCode(call: Call, all: readonly string[]): Promise<CodeIndex<CatalogueItem>> {
  return askAbout(all, (codes) => call.ask(ordering.itemsByCode, { codes }));
}

export function warehousesByCode(call: Call, all: readonly string[]): Promise<CodeIndex<CatalogueWarehouse>> {
  return askAbout(all, (codes) => call.ask(ordering.warehousesByCode, { codes }));
}

/** For an export: the codes of the warehouses that some rows name, by id. */
export async function warehouseCodesOf(
  call: Call,
  rows: readonly { warehouseId: string }[],
): Promise<Map<string, string | undefined>> {
  const codes = new Map<string, string | undefined>();
  for (const warehouseId of new Set(rows.map((row) => row.warehouseId))) {
    codes.set(warehouseId, (await call.ask(ordering.lookUp, { warehouseId, itemIds: [] })).warehouse?.code);
  }
  return codes;
}

export async function assetCodesOf(
  call: Call,
  rows: readonly { assetId: string | null }[],
): Promise<Map<string | null, string>> {
  const ids = [...new Set(rows.flatMap(({ assetId }) => assetId ?? []))];
  const found = ids.length > 0 ? await call.ask(assets.lookUp, { ids }) : [];
  return new Map(found.map(({ id, code }) => [id, code]));
}

/** Asks about each key now, and keeps a refusal until a row needs that answer, so that it is that row's error. */
export async function prefetchAnswers<Answer>(
  keys: readonly string[],
  field: string,
  ask: (key: string) => Promise<Answer>,
): Promise<(key: string) => Answer> {
  const answers = new Map<string, Answer | Problem>();
  for (const key of new Set(keys)) {
    const answer = await ask(key).catch((error: unknown) => {
      if (!(error instanceof Problem) || error.status >= 500) throw error;
      return refused(error.code, error.message, field);
    });
    answers.set(key, answer);
  }
  return (key) => {
    const answer = answers.get(key) ?? refused('changed-meanwhile', 'This changed just now. Import again.', field);
    if (answer instanceof Problem) throw answer;
    return answer;
  };
}
