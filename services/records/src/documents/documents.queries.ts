import {
  type Caller,
  type DocumentRow,
  documents,
  holds,
  type Input,
  isLimited,
  isLimitedToVessels,
  type KeptDocument,
  mayOpen,
  type Page,
} from '@fairlead/contracts';
import { type Call, conflict, type Context, filter, Handles, notFound, paginate, search } from '@fairlead/service-kit';
import { Controller } from '@nestjs/common';
import { visibleRecords } from '../following/visibility';
import { DocumentEntity, DocumentFileEntity } from './document.entity';
import { previewOf } from './previews';

/** Loading a record checks its division. A document also takes the permission of the record that it belongs to. */
export function openable(document: DocumentEntity, caller: Caller): DocumentEntity {
  if (!mayOpen(caller, document.describe())) throw notFound();
  return document;
}

export function inUse(document: DocumentEntity, caller: Caller): DocumentEntity {
  if (openable(document, caller).deleted) {
    throw conflict('wrong-state', `${document.title} is deleted. Restore it first.`);
  }
  return document;
}

function showRow(document: DocumentEntity, caller: Caller): DocumentRow {
  const { holder, deleted } = document;
  const verbs = deleted ? ['restore'] : ['edit', 'add-version', 'delete'];
  return {
    ...document,
    recordLabel: holder?.label ?? null,
    recordPage: holder?.page ?? null,
    actions: holds(caller, 'document.write') ? verbs : [],
  };
}

export async function showDocument({ db, caller }: Context, document: DocumentEntity): Promise<KeptDocument> {
  const files = await db.find(DocumentFileEntity, {
    where: { documentId: document.id },
    order: { fileVersion: 'DESC' },
  });
  return { ...showRow(document, caller), files: files.map((file) => ({ ...file, preview: previewOf(file.fileName) })) };
}

@Controller()
export class DocumentQueries {
  @Handles(documents.list)
  list(input: Input<typeof documents.list>, call: Call): Promise<Page<DocumentRow>> {
    const { caller } = call;
    const holder = visibleRecords(call, caller).select('1').andWhere('known.id = doc.record_id');
    const standsAlone = `doc.record_id IS NULL${isLimited(caller) ? ' AND doc.division_id = ANY(:divisionIds)' : ''}`;
    const query = call.db
      .createQueryBuilder(DocumentEntity, 'doc')
      .where(`(${standsAlone} OR EXISTS (${holder.getQuery()}))`)
      .setParameters({ ...holder.getParameters(), divisionIds: isLimitedToVessels(caller) ? [] : caller.divisionIds });

    search(query, input.q, ['doc.title', 'doc.file_name', "array_to_string(doc.tags, ' ')"]);
    filter(query, {
      'doc.deleted = :value': input.deleted,
      'doc.record_id = :value': input.recordId,
      'doc.category = :value': input.category,
      'doc.tags @> :value': input.tag && [input.tag],
    });
    return paginate(call, query, input, {
      sorts: { name: 'doc.title', updatedAt: 'doc.updated_at', size: 'doc.size' },
      toRow: (document) => showRow(document, caller),
    });
  }

  @Handles(documents.get)
  async get({ id }: Input<typeof documents.get>, call: Call): Promise<KeptDocument> {
    return showDocument(call, openable(await call.get(DocumentEntity, id), call.caller));
  }
}
