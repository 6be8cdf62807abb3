import { type EventOf, manualInForce } from '@fairlead/contracts';
import { assign, Listens, type UnitOfWork } from '@fairlead/service-kit';
import { Controller } from '@nestjs/common';
import { MoreThan } from 'typeorm';
import { DocumentEntity } from './document.entity';

@Controller()
export class ManualFilesListener {
  /** An approval opens the revision's file to its readers, and puts it aboard in the place of the one before. */
  @Listens({ name: 'manual-files', feed: manualInForce, touches: ['Document'] })
  async release(events: EventOf<typeof manualInForce>[], work: UnitOfWork): Promise<void> {
    for (const { state } of events.filter(({ action }) => action === 'approved')) {
      const { id: recordId, revision, fileId } = state;
      const approved = await work.lockAll(DocumentEntity, { recordId, manualRevision: MoreThan(0) });
      // The event may be an old one.
      const isLatest = approved.every(({ manualRevision }) => (manualRevision ?? 0) <= revision);
      const replaced = isLatest ? approved.filter(({ id }) => id !== fileId) : [];
      await work.saveAll(replaced.map((each) => assign(each, { keptAboard: false })));

      const [file] = await work.lockByIds(DocumentEntity, fileId ? [fileId] : []);
      if (!file || (file.manualRevision ?? 0) >= revision) continue;
      // What was approved is kept, though it was deleted or moved while it was a draft.
      await work.save(assign(file, { recordId, manualRevision: revision, keptAboard: isLatest, deleted: false }));
    }
  }
}
