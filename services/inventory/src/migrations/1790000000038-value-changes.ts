import { Migration } from '@fairlead/service-kit';
import { appendOnly, record } from './tables';

export class ValueChanges1790000000038 extends Migration {
  readonly name = 'ValueChanges1790000000038';

  protected readonly sql = `
    CREATE TABLE value_changes (
      ${record},
      kind text NOT NULL,
      reversal boolean NOT NULL,
      date date NOT NULL,
      value numeric NOT NULL,
      document_id uuid NOT NULL,
      document_number text NOT NULL,
      document_page text NOT NULL,
      division_id uuid,
      aboard_id uuid
    );
    ${appendOnly('value_changes')}
  `;
}
