import { Migration } from '@fairlead/service-kit';

/** A holder's page follows from its type and id. */
export class HolderPages1790000000431 extends Migration {
  readonly name = 'HolderPages1790000000431';

  protected readonly sql = `ALTER TABLE reservations DROP holder_page;`;
}
