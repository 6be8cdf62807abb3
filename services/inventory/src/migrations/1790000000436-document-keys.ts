import { Migration, pagesToKeys } from '@fairlead/service-kit';

/** The ledger names its documents by their keys, in place of their pages' addresses. */
export class DocumentKeys1790000000436 extends Migration {
  readonly name = 'DocumentKeys1790000000436';

  protected readonly sql = `
    ${pagesToKeys('movements', 'document_page', 'document_key')}
    ${pagesToKeys('value_changes', 'document_page', 'document_key')}
    ${pagesToKeys('stock_reversals', 'posting_page', 'posting_key')}

    UPDATE reservations SET holder_reach = replace(holder_reach::text, '"aboard":', '"vesselAssetIds":')::jsonb;
  `;
}
