import type { ParkedEvent, ServiceState } from '@fairlead/contracts';
import { notFound, refused } from '@fairlead/rules';
import { isOutage, messageOf } from '../problems/failures';
import type { Call } from '../work/call';
import type { UnitOfWork } from '../work/unit-of-work';
import { type KeptEvent, upToDate } from './earlier-events';
import type { Listener } from './listener';

export async function listParked(call: Call): Promise<Pick<ServiceState, 'parkedCount' | 'parked'>> {
  const rows = await call.db.query<(Omit<ParkedEvent, 'parkedAt'> & { parked_at: Date; count: string })[]>(
    `SELECT id, listener, error, parked_at, count(*) OVER (),
            event -> 'record' ->> 'label' AS "recordLabel", event ->> 'action' AS action
     FROM parked_events ORDER BY parked_at LIMIT 100`,
  );
  return {
    parkedCount: Number(rows[0]?.count ?? 0),
    parked: rows.map((row) => ({ ...row, parkedAt: row.parked_at.toISOString() })),
  };
}

export async function retryParked(work: UnitOfWork, id: string, listeners: Map<string, Listener>): Promise<void> {
  const [parked] = await work.db.query<{ listener: string; event: KeptEvent }[]>(
    'WITH taken AS (DELETE FROM parked_events WHERE id = $1 RETURNING *) SELECT listener, event FROM taken',
    [id],
  );
  const listener = parked && listeners.get(parked.listener);
  if (!listener) throw notFound();

  await listener.apply([upToDate(parked.event)], work).catch((error: unknown) => {
    throw isOutage(error) ? error : refused('still-failing', `The event failed again: ${messageOf(error)}`);
  });
  work.concerns({ permission: 'service.read', divisionIds: null });
}
