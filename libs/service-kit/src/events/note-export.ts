import { randomUUID } from 'node:crypto';
import { inWords, type Operation } from '@fairlead/contracts';
import type { Request } from '../bus/messages';
import type { Call } from '../work/call';

const PAGING = new Set(['limit', 'cursor', 'sort']);

/** The service that owns the list notes the export, so that none goes unrecorded while `records` is away. */
export function noteExport(
  call: Call,
  { sheet }: Pick<Operation, 'sheet'>,
  { input, exportsAs }: Request,
): Promise<void> {
  const changes = Object.entries({ format: exportsAs, ...(input as object) })
    .filter(([field]) => !PAGING.has(field))
    .map(([field, to]) => ({ field: field === 'q' ? 'search' : field, to }));

  return call.commit([], (work) =>
    work.note(
      {
        id: randomUUID(),
        type: 'export',
        label: inWords(sheet?.name ?? ''),
        divisionIds: call.caller.divisionIds,
      },
      'exported',
      changes,
    ),
  );
}
