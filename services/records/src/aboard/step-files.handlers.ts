import { createHash } from 'node:crypto';
import { buffer } from 'node:stream/consumers';
import {
  aboardDevices,
  type Input,
  KEY_LIFE_DAYS,
  MAX_STEP_FILE_BYTES,
  STEP_FILE_PART_BYTES,
  type StepFacts,
  steps,
} from '@fairlead/contracts';
import { type Call, clock, Handles, Scheduled, ServiceRuntime, type UnitOfWork } from '@fairlead/service-kit';
import { Controller, Inject } from '@nestjs/common';

type FilePart = Input<typeof steps.sendFilePart>;

/** What one device may have half sent. It sends one file at a time, so only abandoned ones add up. */
const MOST_PARTS_WAITING = Math.ceil((5 * MAX_STEP_FILE_BYTES) / STEP_FILE_PART_BYTES);

/** The file that a step names, if all of it has arrived. Its parts are dropped if they make another. */
export async function fileOfStep({ db }: Call, deviceId: string, { id, file }: StepFacts): Promise<Buffer | undefined> {
  const parts = await db.query<{ bytes: Buffer }[]>(
    'SELECT bytes FROM step_file_parts WHERE device_id = $1 AND step_id = $2 ORDER BY part',
    [deviceId, id],
  );
  const content = Buffer.concat(parts.map(({ bytes }) => bytes));
  return createHash('sha256').update(content).digest('hex') === file?.sha256 ? content : undefined;
}

export async function dropFileOfStep({ db }: Call, deviceId: string, stepId: string): Promise<void> {
  await db.query('DELETE FROM step_file_parts WHERE device_id = $1 AND step_id = $2', [deviceId, stepId]);
}

/** A photo comes in small parts, so that a cut link loses one of them at most. */
@Controller()
export class StepFileHandlers {
  constructor(@Inject(ServiceRuntime) private readonly runtime: ServiceRuntime) {}

  @Handles(steps.sendFilePart, ({ id }, call) => call.ask(aboardDevices.people, { deviceId: id }))
  async keepPart({ id, stepId, part }: FilePart, work: UnitOfWork): Promise<Record<string, never>> {
    const bytes = await buffer(this.runtime.files.read(work.upload.key));
    await work.db.query(
      `INSERT INTO step_file_parts VALUES ($1, $2, $3, $4, $5)
       ON CONFLICT (device_id, step_id, part) DO UPDATE SET bytes = $4, written_at = $5`,
      [id, stepId, part, bytes, clock.instant()],
    );
    await work.db.query(
      `DELETE FROM step_file_parts WHERE device_id = $1 AND (step_id, part) IN (
         SELECT step_id, part FROM step_file_parts WHERE device_id = $1 ORDER BY written_at DESC OFFSET $2
       )`,
      [id, MOST_PARTS_WAITING],
    );
    return {};
  }

  @Scheduled({ name: 'forget-half-sent-files', every: { days: 1 } })
  async forget({ db }: Call): Promise<void> {
    const before = clock.now().minus({ days: KEY_LIFE_DAYS }).toISO();
    await db.query('DELETE FROM step_file_parts WHERE written_at < $1', [before]);
  }
}
