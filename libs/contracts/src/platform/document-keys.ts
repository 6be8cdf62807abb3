import { pageOfRecord, type RecordLink, type RecordTypeName } from './declared';

/** How a ledger's row names the record that it opens: the record's type and what its page takes, as in `invoice/<id>`. */
export type DocumentKey = `${RecordTypeName}/${string}`;

export function documentKeyOf({ type, id, pageKeys }: RecordLink & { type: RecordTypeName }): DocumentKey {
  return `${type}/${pageKeys?.[0] ?? id}`;
}

export function pageOfDocument(key: DocumentKey): string {
  const [type = '', id = ''] = key.split('/');
  return pageOfRecord({ type, id });
}
