import { Migration, pagesToKeys } from '@fairlead/service-kit';

/** The journal names its documents by their keys, in place of their pages' addresses. */
export class DocumentKeys1790000000437 extends Migration {
  readonly name = 'DocumentKeys1790000000437';

  protected readonly sql = `
    ${pagesToKeys('postings', 'document_page', 'document_key')}
    ${pagesToKeys('deliveries', 'page', 'document_key')}

    UPDATE order_accounts SET bill = bill - 'page' WHERE bill ? 'page';
    ALTER TABLE settlements
      ALTER debt TYPE jsonb USING replace((debt - 'page')::text, '"aboard":', '"vesselAssetIds":')::jsonb,
      ALTER credit TYPE jsonb USING replace((credit - 'page')::text, '"aboard":', '"vesselAssetIds":')::jsonb;
    ALTER TABLE vendor_bills ALTER orders TYPE jsonb USING replace(orders::text, '"aboardId":', '"vesselAssetId":')::jsonb;
  `;
}
