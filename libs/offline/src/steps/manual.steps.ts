import { manual, pages } from '@fairlead/contracts';
import { NotKept } from '../copy/copy-view';
import { keptReaders } from '../kept/safety.kept';
import { stepOf } from './step-definition';

export const acknowledge = stepOf(manual.acknowledge, {
  title: ({ crewName, documentName }) => `${crewName} acknowledged ${documentName}`,
  page: ({ documentId }) => pages.manualDocument(documentId),
  concerns: ({ id, crewId = '' }) => [`${id} ${crewId}`],
  apply({ id, revision, crewId }, step) {
    const reader = step
      .rows(keptReaders)
      .find((each) => each.documentId === id && (crewId ? each.crewId === crewId : each.isCaller));
    if (!reader) throw new NotKept();
    if (reader.acknowledged || reader.revision !== revision) return reader;
    return step.put(keptReaders, {
      ...reader,
      acknowledged: true,
      acknowledgedOn: step.today,
      recordedBy: step.doing.by.name,
    });
  },
});
