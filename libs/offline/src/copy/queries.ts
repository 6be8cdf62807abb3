import {
  gatherCustomFilters,
  type HasCustomValues,
  type Input,
  lackingFor,
  type Page,
  pageOfRecord,
  recordSearch,
  type Route,
  type SearchHit,
} from '@fairlead/contracts';
import { keptParts } from '../kept-parts';
import { type CopyView, NotKept } from './copy-view';
import { customWordsOf, matcherOf } from './kept-list';
import { type Answer, answer, type KeptPart } from './kept-part';

export { isCopyCursor } from './kept-list';

function search({ q, limit }: Input<typeof recordSearch.find>, copy: CopyView): Page<SearchHit> {
  const matches = matcherOf(q);
  const hitsIn = (part: KeptPart): SearchHit[] =>
    (part.definition.hit ? copy.rowsIfKept(part) : []).flatMap((row) => {
      const { id } = row as { id: string };
      const { type, label, detail = null } = part.definition.hit?.(row) ?? { label: '' };
      const isFound = matches([label, detail, ...customWordsOf(row as HasCustomValues)]);
      return type && isFound ? { id, type, label, detail, page: pageOfRecord({ type, id }) } : [];
    });
  const hits = q.trim() ? keptParts.flatMap(hitsIn) : [];
  const items = hits.sort((a, b) => a.label.length - b.label.length).slice(0, limit);
  return { items, nextCursor: null, total: items.length };
}

let answers: Answer[] | undefined;

/** Answers a query as the server would, from a working set. It throws `NotKept` for what lies outside that. */
export function answerFromCopy({ subject }: Route, input: object, copy: CopyView): unknown {
  answers ??= [
    answer(recordSearch.find, search),
    ...keptParts.flatMap((part) => part.definition.answers?.(part) ?? []),
  ];
  const found = answers.find(({ operation }) => operation.subject === subject);
  if (!found || lackingFor(found.operation, copy.profile)) throw new NotKept();

  const given = Object.entries(input).filter(([, value]) => value !== '');
  const { data } = found.operation.input.safeParse(gatherCustomFilters(found.operation, Object.fromEntries(given)));
  if (!data) throw new NotKept();
  return found.give(data as never, copy);
}
