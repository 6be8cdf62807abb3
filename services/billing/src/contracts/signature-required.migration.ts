import { Migration } from '@fairlead/service-kit';

export class SignatureRequired1790000000831 extends Migration {
  readonly name = 'SignatureRequired1790000000831';

  protected readonly sql = `ALTER TABLE contracts ADD signature_required boolean NOT NULL DEFAULT false;`;
}
