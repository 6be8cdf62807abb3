import {
  audienceOf,
  type Caller,
  type DocumentRow,
  documents,
  holds,
  type Input,
  isLimitedToDivisions,
  isLimitedToVessels,
  type KeptDocument,
  mayOpen,
  type Page,
  pageOfRecord,
  vesselsOf,
} from '@fairlead/contracts';
import { keepsTheManual, previewOf } from '@fairlead/rules';
import {
  type Call,
  conflict,
  type Context,
  filter,
  forbidden,
  Handles,
  notFound,
  paginate,
  type Problem,
  search,
  select,
} from '@fairlead/service-kit';
import { Controller } from '@nestjs/common';
import { visibleRecords } from '../known-records/visibility';
import { DocumentEntity, DocumentFileEntity } from './document.entity';

/** It is marked so, and is that vessel's or every vessel's. */
const KEPT_ABOARD = `doc.kept_aboard AND doc.manual_revision IS DISTINCT FROM 0 AND (doc.shared OR EXISTS (
  SELECT FROM known_records AS holder WHERE holder.id = doc.record_id
    AND coalesce(:value = ANY(holder.vessel_asset_ids), holder.division_ids IS NULL)))`;

/** Loading a record checks its division. A document also takes the permission of the record that it belongs to. */
export function openable(document: DocumentEntity, caller: Caller): DocumentEntity {
  if (!mayOpen(caller, audienceOf(document.describe()))) throw notFound();
  return document;
}

export function inUse(document: DocumentEntity, caller: Caller): DocumentEntity {
  if (openable(document, caller).deleted) {
    throw conflict('wrong-state', `${document.title} is deleted. Restore it first.`);
  }
  return document;
}

function liesWithin(limit: readonly string[], owners: readonly string[] | null): boolean {
  return limit.length === 0 || (owners !== null && owners.length > 0 && owners.every((id) => limit.includes(id)));
}

/**
 * A limited user sees documents that others rely on too, such as a vendor's or the company's manuals. They change only
 * those that they own, and those that lie wholly within their divisions and vessels.
 */
function mayChange(document: DocumentEntity, caller: Caller): boolean {
  const reach = document.describe();
  const isTheirs =
    liesWithin(caller.divisionIds, reach.divisionIds) && liesWithin(caller.vesselAssetIds, vesselsOf(reach));
  return holds(caller, 'document.write') && (isTheirs || document.owner.id === caller.id);
}

export function controlled({ title }: DocumentEntity): Problem {
  return conflict('controlled-document', `${title} is a file of the manual. Write a revision to replace it.`);
}

export function changeable(document: DocumentEntity, caller: Caller): DocumentEntity {
  if (openable(document, caller).manualRevision) throw controlled(document);
  if (mayChange(document, caller)) return document;
  const detail = `${document.title} is kept for more than your divisions or vessels. Ask ${document.owner.name} to change it.`;
  throw forbidden('not-your-document', detail);
}

/** The documents without a record that `describe()` opens to the caller. */
function standingAlone(caller: Caller): string {
  return [
    'doc.record_id IS NULL',
    isLimitedToDivisions(caller) && '(doc.division_id = ANY(:divisionIds) OR (doc.shared AND doc.division_id IS NULL))',
    isLimitedToVessels(caller) && 'doc.shared',
  ]
    .filter(Boolean)
    .join(' AND ');
}

function verbsOf({ deleted, manualRevision }: DocumentEntity): string[] {
  if (deleted) return ['restore'];
  if (manualRevision === null) return ['edit', 'add-version', 'delete'];
  return manualRevision === 0 ? ['edit', 'delete'] : [];
}

function showRow(document: DocumentEntity, caller: Caller): DocumentRow {
  const { holder } = document;
  return {
    ...document,
    recordLabel: holder?.label ?? null,
    recordPage: holder && pageOfRecord(holder),
    actions: mayChange(document, caller) ? verbsOf(document) : [],
  };
}

export async function showDocument({ db, caller }: Context, document: DocumentEntity): Promise<KeptDocument> {
  const files = await select(db, DocumentFileEntity, { documentId: document.id })
    .orderBy('record.fileVersion', 'DESC')
    .getMany();
  return { ...showRow(document, caller), files: files.map((file) => ({ ...file, preview: previewOf(file.fileName) })) };
}

@Controller()
export class DocumentQueries {
  @Handles(documents.list)
  list(input: Input<typeof documents.list>, call: Call): Promise<Page<DocumentRow>> {
    const { caller } = call;
    const holder = visibleRecords(call, caller).select('1').andWhere('known.id = doc.record_id');
    const query = call.db
      .createQueryBuilder(DocumentEntity, 'doc')
      .where(`(${standingAlone(caller)} OR EXISTS (${holder.getQuery()}))`)
      .setParameters({ ...holder.getParameters(), divisionIds: caller.divisionIds });

    search(query, input.q, ['doc.title', 'doc.file_name', "array_to_string(doc.tags, ' ')"]);
    filter(query, {
      'doc.deleted = :value': input.deleted,
      'doc.manual_revision IS DISTINCT FROM :value': keepsTheManual(caller) ? undefined : 0,
      'doc.record_id = :value': input.recordId,
      [KEPT_ABOARD]: input.aboardId,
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
