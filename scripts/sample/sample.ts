import type { Operation, Page } from '@fairlead/contracts';
import type { Api } from '../simulator/api';
import type { Diary } from './diary';
import type { OfficeRole } from './facts/company';
import type { Tally } from './tally';

export interface SignIn {
  role: string;
  email: string;
  password: string;
}

/** What is kept in the data folder for the next start. */
export interface LoadedSample {
  /** The start of the day from which it is dated, in milliseconds. */
  today: number;
  signIns: SignIn[];
  /** Each logger's, by the code of her vessel. */
  tokens: Record<string, string>;
}

/** Finds the id of a record by its code. */
export type Ids = (code: string) => string;

export function idsOf(records: { id: string; code: string }[]): Ids {
  const ids = new Map(records.map(({ code, id }) => [code, id]));
  return (code) => {
    const id = ids.get(code);
    if (!id) throw new Error(`The sample company has no ${code}.`);
    return id;
  };
}

export async function listedIds(api: Api, list: Operation): Promise<Ids> {
  const page = await api.call(list, { limit: 500 });
  return idsOf((page as Page<{ id: string; code: string }>).items);
}

/** The ids of the masters. A vessel's code is also that of her asset, her store, her meter and her master. */
export type Masters = Record<
  'user' | 'division' | 'vessel' | 'asset' | 'meter' | 'vendor' | 'customer' | 'item' | 'warehouse' | 'disposalMethod',
  Ids
>;

/** Those who are signed in. */
export interface Staff extends Record<OfficeRole, Api> {
  masterOf: (vesselCode: string) => Api;
}

/** What each story of the company has to work with. */
export interface Sample extends Staff {
  diary: Diary;
  ids: Masters;
  tally: Tally;
}
