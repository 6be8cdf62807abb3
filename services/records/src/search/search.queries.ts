import { type Input, type Page, recordSearch, type SearchHit } from '@fairlead/contracts';
import { type Call, filter, Handles } from '@fairlead/service-kit';
import { Controller } from '@nestjs/common';
import { visibleRecords } from '../following/visibility';
import { literally, withOneTypo } from './patterns';

const MAX_WORDS = 8;

@Controller()
export class SearchQueries {
  @Handles(recordSearch.find)
  async find({ q, limit }: Input<typeof recordSearch.find>, call: Call): Promise<Page<SearchHit>> {
    const [{ folded }] = await call.db.query<[{ folded: string }]>('SELECT fold($1) AS folded', [q]);
    const words = folded.split(/\s+/).filter(Boolean).slice(0, MAX_WORDS);

    const matching = (patternOf: (word: string) => string): Promise<SearchHit[]> => {
      const query = visibleRecords(call, call.caller);
      for (const word of words) filter(query, { 'known.search_text ~ :value': patternOf(word) });
      return query
        .setParameter('phrase', words.join(' '))
        .orderBy(`strpos(' ' || known.search_text || ' ', ' ' || :phrase || ' ') > 0`, 'DESC')
        .addOrderBy('starts_with(known.search_text, :phrase)', 'DESC')
        .addOrderBy('length(known.search_text)')
        .addOrderBy('known.id', 'DESC')
        .limit(limit)
        .getMany();
    };

    let items = words.length > 0 ? await matching(literally) : [];
    if (words.length > 0 && items.length === 0) items = await matching(withOneTypo);
    return { items, nextCursor: null, total: items.length };
  }
}
