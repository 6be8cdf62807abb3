import { Migration } from '@fairlead/service-kit';

export class ManualFile1790000000602 extends Migration {
  readonly name = 'ManualFile1790000000602';

  protected readonly sql = 'ALTER TABLE manual_documents ADD file_id uuid';
}
