import type { LedgerAccount } from '@fairlead/contracts';
import { type Call, filter, type Select } from '@fairlead/service-kit';
import { PostingEntity } from '../books/posting.entity';
import { keepInReach } from '../books/reach';

export const ON_SALES = "posting.account IN ('revenue', 'tax-charged')";

/** The side of the tax return that a posting with a tax rate is on. */
export const TAXED_ON = `CASE WHEN ${ON_SALES} THEN 'sales' ELSE 'purchases' END`;

interface Period {
  from?: string;
  to?: string;
}

/** The postings that the caller may see, under the alias `posting`. */
export function postingsOf(
  call: Call,
  accounts: LedgerAccount[] | undefined,
  { from, to }: Period,
): Select<PostingEntity> {
  const query = call.db.createQueryBuilder(PostingEntity, 'posting');
  keepInReach(query, call.caller);
  filter(query, {
    'posting.account = ANY(:value)': accounts,
    'posting.date >= :value': from,
    'posting.date <= :value': to,
  });
  return query;
}
