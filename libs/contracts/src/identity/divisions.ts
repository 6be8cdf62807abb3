import { z } from 'zod';
import { nothing } from '../platform/fields';
import { Master, masterColumns, MasterDraft, masterOperations, MasterReference } from '../platform/masters';
import { query } from '../platform/operation';

export const divisions = {
  ...masterOperations({
    noun: 'division',
    service: 'identity',
    read: 'division.read',
    write: 'division.write',
    tags: ['Division'],
    record: Master,
    draft: MasterDraft,
    columns: masterColumns('division'),
  }),
  all: query({
    summary: 'Get every division',
    subject: 'identity.division.all',
    access: 'internal',
    input: nothing,
    output: z.array(MasterReference),
  }),
};
