import { allRecordTypes, type DeclaredValues } from './declared';

/** These concern records of every type. Any other tag is declared by the type that it concerns. */
const generalTags = ['Audit', 'Notification', 'Search', 'Service'] as const;

/** What a cached answer is about. A command names the tags it touches, and open pages refetch them. */
export type Tag = DeclaredValues<'tags'> | (typeof generalTags)[number];

export function tagsOf(type: { tags?: readonly string[] }): Tag[] {
  return [...(type.tags ?? [])] as Tag[];
}

export const tags: readonly Tag[] = [...new Set([...generalTags, ...allRecordTypes.flatMap(tagsOf)])];
