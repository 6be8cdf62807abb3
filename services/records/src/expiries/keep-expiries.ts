import type { RecordEvent } from '@fairlead/contracts';
import { clock, type UnitOfWork } from '@fairlead/service-kit';

/**
 * Makes the calendar hold what each record's latest event lists, and its custom dates. A new date starts its reminders
 * afresh.
 */
export async function keepExpiries({ db }: UnitOfWork, latest: readonly RecordEvent<unknown>[]): Promise<void> {
  const rows = latest
    .filter(({ action }) => action !== 'removed')
    .flatMap(({ record, at }) =>
      (record.expiries ?? []).map(({ opensOn, expiresOn, renewalKeys, ...rest }) => ({
        ...rest,
        record_id: record.id,
        opens_on: opensOn,
        expires_on: expiresOn,
        renewal_keys: renewalKeys,
        entered_at: at,
      })),
    );

  await db.query(
    `WITH listed AS (
       INSERT INTO expiries AS kept (record_id, key, kind, title, opens_on, expires_on, owner, renewal_keys, entered_at)
       SELECT record_id, key, kind, title, opens_on, expires_on, owner, renewal_keys, entered_at
       FROM json_populate_recordset(NULL::expiries, $2)
       UNION ALL
       SELECT record_id, key, kind, title, NULL, expires_on, NULL, NULL, $3
       FROM custom_expiries WHERE record_id = ANY($1)
       ON CONFLICT (record_id, key) DO UPDATE
       SET (kind, title, opens_on, expires_on, owner, renewal_keys) =
           (excluded.kind, excluded.title, excluded.opens_on, excluded.expires_on, excluded.owner, excluded.renewal_keys),
         entered_at = CASE WHEN kept.expires_on = excluded.expires_on THEN kept.entered_at ELSE excluded.entered_at END,
         reminded_on = CASE WHEN kept.expires_on = excluded.expires_on THEN kept.reminded_on END
       RETURNING id
     )
     DELETE FROM expiries WHERE record_id = ANY($1) AND id NOT IN (SELECT id FROM listed)`,
    [latest.map(({ record }) => record.id), JSON.stringify(rows), clock.instant()],
  );
}
