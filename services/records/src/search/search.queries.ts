import { type Input, type Page, pageOfRecord, recordSearch, type SearchHit } from '@fairlead/contracts';
import { type Call, filter, Handles, type Select } from '@fairlead/service-kit';
import { Controller } from '@nestjs/common';
import type { KnownRecordEntity } from '../known-records/known-record.entity';
import { visibleRecords } from '../known-records/visibility';
import { escapeRegex, withOneTypo } from './patterns';

const MAX_WORDS = 8;
/**
 * Of a word that thousands of records hold, so many are ranked. So are as many that begin with it, and as many that
 * have only a label, so that a vendor is not lost among its orders.
 */
const RANKED = 500;
const BEGINNING = '(left(known.search_text, 100) COLLATE "C")';

/** Knowing of the limit, PostgreSQL would read the table from its start in the hope of early matches. */
function anyFew(query: Select): string {
  return `(WITH matches AS MATERIALIZED (${query.getQuery()}) SELECT id FROM matches LIMIT ${RANKED})`;
}

function matching(
  call: Call,
  words: string[],
  patternOf: typeof escapeRegex,
  limit: number,
): Promise<KnownRecordEntity[]> {
  const searchable = visibleRecords(call, call.caller).select('known.id', 'id');
  const beginning = searchable
    .clone()
    .andWhere(`known.search_text IS NOT NULL AND ${BEGINNING} >= :phrase AND ${BEGINNING} < :phrase || chr(1114111)`)
    .orderBy(BEGINNING)
    .limit(RANKED);

  const holding = searchable.clone();
  for (const word of words) filter(holding, { 'known.search_text ~ :value': patternOf(word) });
  const labelled = holding.clone().andWhere('known.detail IS NULL');

  const candidates = [anyFew(holding), anyFew(labelled), `(${beginning.getQuery()})`].join(' UNION ALL ');
  return visibleRecords(call, call.caller)
    .andWhere(`known.id = ANY(ARRAY(${candidates}))`, { ...holding.getParameters(), phrase: words.join(' ') })
    .orderBy(`strpos(' ' || known.search_text || ' ', ' ' || :phrase || ' ') > 0`, 'DESC')
    .addOrderBy('starts_with(known.search_text, :phrase)', 'DESC')
    .addOrderBy('length(known.search_text)')
    .addOrderBy('known.id', 'DESC')
    .limit(limit)
    .getMany();
}

@Controller()
export class SearchQueries {
  @Handles(recordSearch.find)
  async find({ q, limit }: Input<typeof recordSearch.find>, call: Call): Promise<Page<SearchHit>> {
    const [{ folded }] = await call.db.query<[{ folded: string }]>('SELECT fold($1) AS folded', [q]);
    const words = folded.split(/\s+/).filter(Boolean).slice(0, MAX_WORDS);

    let found = words.length > 0 ? await matching(call, words, escapeRegex, limit) : [];
    if (words.length > 0 && found.length === 0) found = await matching(call, words, withOneTypo, limit);
    const items = found.map((record) => ({ ...record, page: pageOfRecord(record) }));
    return { items, nextCursor: null, total: items.length };
  }
}
