import { Migration } from '@fairlead/service-kit';

/** An alarm's cause is kept as facts. One that was stored as a sentence stays so. */
export class AlarmCauses1790000000434 extends Migration {
  readonly name = 'AlarmCauses1790000000434';

  protected readonly sql = `ALTER TABLE alarms ALTER detail TYPE jsonb USING to_jsonb(detail);`;
}
