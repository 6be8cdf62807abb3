import { Migration } from '@fairlead/service-kit';

export class HarbourCharges1790000000812 extends Migration {
  readonly name = 'HarbourCharges1790000000812';

  protected readonly sql = `
    CREATE TABLE harbour_charges (
      id uuid PRIMARY KEY,
      version integer NOT NULL,
      number text NOT NULL,
      contract_id uuid,
      division_id uuid,
      ended_on date,
      job jsonb NOT NULL,
      price jsonb,
      tax_rate numeric NOT NULL,
      obstacle text,
      sources text[] NOT NULL
    );
    CREATE INDEX ON harbour_charges (ended_on, number) WHERE ended_on IS NOT NULL;

    ALTER TABLE billed_sources ALTER contract_id DROP NOT NULL;
    ALTER TABLE customers ADD invoiced_weekly boolean NOT NULL DEFAULT false;
  `;
}
