import { documents, pages } from '@fairlead/contracts';
import { keptDocuments } from '../copy/kept-list';
import { gather } from '../copy/kept-part';
import { keptAssets } from './maintenance.kept';

/** Those that are marked for aboard, less the manuals of models that she lacks. The device fetches their files apart, and last. */
export const keptFiles = keptDocuments({
  name: 'documents',
  ...documents,
  async collect(reader) {
    const marked = await gather(reader.vessels, ({ assetId }) => reader.list(documents.list, { aboardId: assetId }));
    const modelIds = new Set((await reader.rows(keptAssets)).map(({ modelId }) => modelId));
    return marked.filter(
      ({ recordId, recordPage }) =>
        !recordId || recordPage !== pages.equipmentModel(recordId) || modelIds.has(recordId),
    );
  },
  searched: ({ title, fileName, tags }) => [title, fileName, ...tags],
  filters: { tag: ({ tags }, tag) => tags.includes(tag), aboardId: ({ keptAboard }) => keptAboard },
  sorts: { name: ({ title }) => title },
  hit: ({ title, recordLabel }) => ({ type: 'document', label: title, detail: recordLabel }),
});
