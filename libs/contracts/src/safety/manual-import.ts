import { code, paragraphs } from '../platform/fields';
import { importKind, importOptions, listOf } from '../platform/imports';
import { masterColumns, MasterDraft } from '../platform/masters';
import { MAX_MANUAL_CHARACTERS } from './manual';

/** An empty cell keeps a document's readers, so giving it to everyone takes this word. */
export const FOR_ALL = 'All';

const KEEPS = `with commas between them, or ${FOR_ALL}. An empty cell keeps the present ones`;

export const manualImport = importKind({
  name: 'manual-documents',
  title: 'The manual',
  service: 'marine',
  access: 'safety.oversee',
  exportedWith: 'safety.oversee',
  touches: ['Manual'],
  columns: masterColumns('document', [
    { header: 'Ranks', field: 'rankCodes', hint: `The codes of the ranks that must read it, ${KEEPS}` },
    { header: 'Vessels', field: 'vesselCodes', hint: `The codes of the vessels that it is for, ${KEEPS}` },
    {
      header: 'Text',
      field: 'text',
      hint: 'It becomes a draft for someone else to approve. An empty cell changes none',
    },
  ]),
  row: MasterDraft.extend({
    rankCodes: listOf(code, 100).optional(),
    vesselCodes: listOf(code, 500).optional(),
    text: paragraphs(MAX_MANUAL_CHARACTERS).optional(),
  }),
  options: importOptions,
});
