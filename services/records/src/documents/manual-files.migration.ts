import { Migration } from '@fairlead/service-kit';

export class ManualFiles1790000000603 extends Migration {
  readonly name = 'ManualFiles1790000000603';

  protected readonly sql = 'ALTER TABLE documents ADD manual_revision integer';
}
