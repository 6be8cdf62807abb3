import { documents } from '@fairlead/contracts';
import { keptDocuments } from '../copy/kept-list';
import { gather } from '../copy/kept-part';

/** Those that are marked for aboard. The device fetches their files apart, and last. */
export const keptFiles = keptDocuments({
  name: 'documents',
  ...documents,
  collect: (reader) => gather(reader.vessels, ({ assetId }) => reader.list(documents.list, { aboardId: assetId })),
  searched: ({ title, fileName, tags }) => [title, fileName, ...tags],
  filters: { tag: ({ tags }, tag) => tags.includes(tag), aboardId: ({ keptAboard }) => keptAboard },
  sorts: { name: ({ title }) => title },
  hit: ({ title, recordLabel }) => ({ type: 'document', label: title, detail: recordLabel }),
});
