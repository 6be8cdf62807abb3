import {
  type Caller,
  type Input,
  isLimited,
  manual,
  type ManualDocument,
  type ManualDocumentRow,
  type ManualRevision,
  type Page,
} from '@fairlead/contracts';
import { keepsTheManual } from '@fairlead/rules';
import { type Call, type Context, filter, Handles, notFound, paginate, search } from '@fairlead/service-kit';
import { Controller } from '@nestjs/common';
import { type ManualEntity, manualInReach } from './manual.entity';

export async function revisionOf({ db }: Context, id: string, number: number): Promise<ManualRevision | undefined> {
  const [row] = await db.query<{ content: ManualRevision }[]>(
    'SELECT content FROM manual_revisions WHERE (document_id, number) = ($1, $2)',
    [id, number],
  );
  return row?.content;
}

export async function openManualDocument(context: Context, id: string): Promise<ManualEntity> {
  const document = await manualInReach(context).andWhere('record.id = :id', { id }).getOne();
  if (!document) throw notFound();
  return document;
}

function showRow(document: ManualEntity, caller: Caller): ManualDocumentRow {
  const { draft, vessels } = document;
  // Those who are limited are not told which other vessels there are.
  if (!keepsTheManual(caller))
    return { ...document, vessels: isLimited(caller) ? [] : vessels, awaitsApproval: false, actions: [] };
  const ofDraft = draft ? ['discard', ...(draft.authors.some(({ id }) => id === caller.id) ? [] : ['approve'])] : [];
  return { ...document, awaitsApproval: draft !== null, actions: ['edit', 'revise', ...ofDraft] };
}

export async function showManualDocument(context: Context, id: string): Promise<ManualDocument> {
  const document = await openManualDocument(context, id);
  const earlier = await context.db.query<{ content: ManualRevision }[]>(
    "SELECT content - 'text' AS content FROM manual_revisions WHERE document_id = $1 AND number < $2 ORDER BY number DESC",
    [id, document.revision],
  );
  return {
    ...showRow(document, context.caller),
    current: (await revisionOf(context, id, document.revision)) ?? null,
    draft: keepsTheManual(context.caller) ? document.draft : null,
    earlier: earlier.map(({ content }) => content),
  };
}

@Controller()
export class ManualQueries {
  @Handles(manual.list)
  list(input: Input<typeof manual.list>, call: Call): Promise<Page<ManualDocumentRow>> {
    const query = manualInReach(call);
    search(query, input.q, ['record.code', 'record.name']);
    filter(query, {
      'record.active = :value': input.active,
      'lower(record.code) = :value': input.code?.toLowerCase(),
      "record.vessel_ids = '{}' OR :value = ANY(record.vessel_ids)": input.vesselId,
      [`(${keepsTheManual(call.caller) ? 'record.draft IS NOT NULL' : 'false'}) = :value`]: input.awaitsApproval,
    });
    return paginate(call, query, input, {
      sorts: { code: 'record.code', name: 'record.name' },
      toRow: (document) => showRow(document, call.caller),
    });
  }

  @Handles(manual.get)
  get({ id }: Input<typeof manual.get>, call: Call): Promise<ManualDocument> {
    return showManualDocument(call, id);
  }

  @Handles(manual.revision)
  async revision({ id, revision }: Input<typeof manual.revision>, call: Call): Promise<ManualRevision> {
    const document = await openManualDocument(call, id);
    const found = await revisionOf(call, id, revision ?? document.revision);
    if (!found) throw notFound();
    return found;
  }
}
