import { purchaseOrderImport } from '@fairlead/contracts';
import {
  assetCodesOf,
  type Call,
  divisionCodesOf,
  Exports,
  factsFrom,
  fetchInBatches,
  type StoredRow,
  type StoredRows,
  warehouseCodesOf,
  withinReach,
} from '@fairlead/service-kit';
import { Controller } from '@nestjs/common';

type Kind = typeof purchaseOrderImport;
type OpenLine = StoredRow<Kind> & { warehouseId: string; assetId: string | null; division_id: string | null };

const OPEN_LINES = `
  SELECT po.division_id, po.vessel_asset_id, po.warehouse_id AS "warehouseId", po.asset_id AS "assetId",
    coalesce(po.former_number, po.number) AS "formerNumber", po.number AS "ownNumber", vendor.code AS "vendorCode",
    po.date, po.currency, po.freight, po.note,
    line.position, line.item_code AS "itemCode", CASE WHEN line.item_id IS NULL THEN line.item_name END AS description,
    line.quantity - line.received_quantity AS quantity, line.unit_code AS "unitCode", line.unit_price AS "unitPrice",
    line.discount_rate AS "discountRate", line.tax_rate AS "taxRate", line.expected_on AS "expectedOn"
  FROM purchase_orders AS po
  JOIN purchase_order_lines AS line ON line.document_id = po.id
  JOIN vendors AS vendor ON vendor.id = po.vendor_id
  WHERE po.status IN ('draft', 'pending', 'approved', 'partly-received') AND line.quantity > line.received_quantity`;

@Controller()
export class OrderExportHandlers {
  @Exports(purchaseOrderImport)
  async *export(call: Call): StoredRows<Kind> {
    const query = factsFrom(call, OPEN_LINES).select('*').orderBy('"ownNumber", position');
    withinReach(query, call.caller, 'fact');

    for await (const lines of fetchInBatches<OpenLine>(call, query)) {
      const [warehouses, assets] = await Promise.all([warehouseCodesOf(call, lines), assetCodesOf(call, lines)]);
      const divisionCodes = await divisionCodesOf(
        call,
        lines.map((line) => line.division_id),
      );
      yield lines.map((line) => ({
        ...line,
        warehouseCode: warehouses.get(line.warehouseId),
        assetCode: assets.get(line.assetId),
        divisionCode: divisionCodes.get(line.division_id),
      }));
    }
  }
}
