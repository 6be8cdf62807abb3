import { z } from 'zod';
import { code, note, plainDate } from '../platform/fields';
import { importKind, importOptions } from '../platform/imports';

const past = { type: 'date', yearsAhead: 0 } as const;

export const seaServiceImport = importKind({
  name: 'sea-service',
  undoable: true,
  service: 'marine',
  access: 'assignment.write',
  exportedWith: 'crew.read',
  touches: ['Assignment', 'Crew'],
  options: importOptions,
  columns: [
    { header: 'Crew', field: 'crewCode', aliases: ['seafarer', 'crew code'], hint: 'The code of the crew member' },
    { header: 'Vessel', field: 'vesselCode', aliases: ['ship'], hint: 'The code of the vessel, in service or not' },
    { header: 'Rank', field: 'rankCode', aliases: ['capacity'], hint: 'The code of the rank that they served in' },
    { ...past, header: 'Signed on', field: 'startsOn', aliases: ['from'], hint: 'With Crew, it finds a known trip' },
    { ...past, header: 'Signed off', field: 'endsOn', aliases: ['to'], hint: 'Today at the latest' },
    { header: 'Note', field: 'note', hint: 'Anything else worth knowing' },
  ],
  row: z.object({
    crewCode: code,
    vesselCode: code,
    rankCode: code,
    startsOn: plainDate,
    endsOn: plainDate,
    note: note.nullish(),
  }),
});
