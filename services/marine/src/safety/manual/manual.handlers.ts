import {
  documents,
  type Input,
  manual,
  type ManualContent,
  type ManualDocument,
  type ManualRevision,
} from '@fairlead/contracts';
import {
  assertCompanyWide,
  assign,
  type Call,
  conflict,
  forbidden,
  Handles,
  known,
  knownOnceFound,
  personOf,
  refused,
  saveMaster,
  select,
  type UnitOfWork,
} from '@fairlead/service-kit';
import { Controller } from '@nestjs/common';
import { In } from 'typeorm';
import { RankEntity } from '../../rules/qualification.entities';
import { VesselEntity } from '../../vessels/vessel.entity';
import { ManualEntity } from './manual.entity';
import { revisionOf, showManualDocument } from './manual.queries';

type Of<Verb extends keyof typeof manual> = Input<(typeof manual)[Verb]>;
type File = ManualContent['file'] | undefined;

async function lookUpFile({ id, documentId }: Of<'revise'>, call: Call): Promise<File> {
  if (!documentId) return documentId as null | undefined;
  const { recordId, fileVersion, fileName, deleted } = await knownOnceFound(
    call.ask(documents.get, { id: documentId }),
    'document',
    'documentId',
  );
  if (recordId !== id || deleted)
    throw refused('not-attached', 'Choose a file that is attached to this document.', 'documentId');
  return { documentId, fileVersion, fileName };
}

async function lock(work: UnitOfWork, input: { id: string; version?: number }): Promise<ManualEntity> {
  assertCompanyWide(work.caller, 'keep the manual');
  return work.lock(ManualEntity, input);
}

function draftOf({ label, draft }: ManualEntity): NonNullable<ManualDocument['draft']> {
  if (!draft) throw conflict('wrong-state', `${label} has no draft.`);
  return draft;
}

async function distribute(
  work: UnitOfWork,
  document: ManualEntity,
  { vesselIds, ...changes }: Omit<Of<'update'>, 'id' | 'version'>,
): Promise<ManualDocument> {
  const { rankIds = [] } = changes;
  if ((await select(work.db, RankEntity, { id: In(rankIds) }).getCount()) < new Set(rankIds).size)
    known(null, 'rank', 'rankIds');
  if (vesselIds) {
    const vessels = await select(work.db, VesselEntity, { id: In(vesselIds) })
      .orderBy('record.id')
      .getMany();
    if (vessels.length < new Set(vesselIds).size) known(null, 'vessel', 'vesselIds');
    document.forVessels(vessels);
  }
  return showManualDocument(work, (await saveMaster(work, assign(document, changes))).id);
}

/** A new draft starts from the revision in force. */
export function writeDraft(
  { caller }: UnitOfWork,
  document: ManualEntity,
  current: ManualContent | null | undefined,
  written: Partial<ManualContent>,
): void {
  const { authors, ...content } = document.draft ?? {
    text: current?.text ?? null,
    file: current?.file ?? null,
    changes: null,
    authors: [],
  };
  assign(content, written);
  if (!content.text && !content.file) throw refused('empty-revision', 'Write its text, or choose its file.', 'text');
  document.draft = { ...content, authors: [...authors.filter(({ id }) => id !== caller.id), personOf(caller)] };
}

@Controller()
export class ManualHandlers {
  @Handles(manual.create)
  create({ text = null, ...distribution }: Of<'create'>, work: UnitOfWork): Promise<ManualDocument> {
    assertCompanyWide(work.caller, 'keep the manual');
    const draft = text ? { text, file: null, changes: null, authors: [personOf(work.caller)] } : null;
    return distribute(work, assign(new ManualEntity(), { draft }), distribution);
  }

  @Handles(manual.update)
  async update({ id, version, ...changes }: Of<'update'>, work: UnitOfWork): Promise<ManualDocument> {
    return distribute(work, await lock(work, { id, version }), changes);
  }

  @Handles(manual.revise, lookUpFile)
  async revise({ id, version, text, changes }: Of<'revise'>, work: UnitOfWork, file: File): Promise<ManualDocument> {
    const document = await lock(work, { id, version });
    writeDraft(work, document, await revisionOf(work, id, document.revision), { text, file, changes });
    return showManualDocument(work, (await work.save(document, 'revised')).id);
  }

  @Handles(manual.approve)
  async approve(input: Of<'approve'>, work: UnitOfWork): Promise<ManualDocument> {
    const document = await lock(work, input);
    const { authors, ...content } = draftOf(document);
    if (authors.some(({ id }) => id === work.caller.id))
      throw forbidden('own-revision', 'You wrote in this draft, so someone else must approve it.');
    const approved: ManualRevision = {
      ...content,
      revision: document.revision + 1,
      approvedBy: personOf(work.caller),
      approvedOn: work.today,
    };
    await work.db.query('INSERT INTO manual_revisions VALUES ($1, $2, $3)', [
      document.id,
      approved.revision,
      JSON.stringify(approved),
    ]);
    const { revision, approvedOn, file } = approved;
    await work.save(
      assign(document, { revision, approvedOn, fileId: file?.documentId ?? null, draft: null }),
      'approved',
    );
    return showManualDocument(work, document.id);
  }

  @Handles(manual.discard)
  async discard(input: Of<'discard'>, work: UnitOfWork): Promise<ManualDocument> {
    const document = await lock(work, input);
    draftOf(document);
    return showManualDocument(work, (await work.save(assign(document, { draft: null }), 'discarded')).id);
  }
}
