import { createHash } from 'node:crypto';
import { clock, type Context, pack, unpack } from '@fairlead/service-kit';

/** The digest of each row that a device has of one part, by the row's key. */
export type Manifest = Map<string, string>;

/** A device that has been away for longer is sent each part whole. */
const KEPT_DAYS = 180;

export function digestOf(content: string): string {
  return createHash('sha256').update(content).digest('base64url').slice(0, 12);
}

/** What one person's copy on one device holds, so that only changes need travel. Losing it costs a fresh copy. */
export class Manifests {
  constructor(
    private readonly context: Context,
    private readonly deviceId: string,
  ) {}

  static async forgetOld({ db }: Context): Promise<void> {
    await db.query('DELETE FROM copy_manifests WHERE written_at < $1', [
      clock.now().minus({ days: KEPT_DAYS }).toISO(),
    ]);
  }

  async load(part: string, digest: string | null): Promise<Manifest | undefined> {
    const [row] = await this.context.db.query<{ entries: Buffer }[]>(
      'SELECT entries FROM copy_manifests WHERE (device_id, user_id, part, digest) = ($1, $2, $3, $4)',
      [this.deviceId, this.context.caller.id, part, digest],
    );
    return row && new Map(JSON.parse(unpack(row.entries)) as [string, string][]);
  }

  /** The answer may be lost, so the one that the device named stays beside the new one. Returns the new digest. */
  async store(part: string, manifest: Manifest, named: string | null): Promise<string> {
    const entries = JSON.stringify([...manifest]);
    const digest = digestOf(entries);
    await this.context.db.query(
      `WITH dropped AS (
         DELETE FROM copy_manifests
         WHERE (device_id, user_id, part) = ($1, $2, $3) AND digest <> $4 AND digest IS DISTINCT FROM $5
       )
       INSERT INTO copy_manifests VALUES ($1, $2, $3, $4, $6, $7) ON CONFLICT DO NOTHING`,
      [this.deviceId, this.context.caller.id, part, digest, named, pack(entries), clock.instant()],
    );
    return digest;
  }
}
