import { decimal, type Figure, toAmount } from '@fairlead/money';
import { assign, type UnitOfWork } from '@fairlead/service-kit';
import type { StockDocumentEntity } from '../ledger/stock-document.entity';
import { AssetCostEntity } from './asset-cost.entity';

interface Charge extends Pick<AssetCostEntity, 'workOrderId' | 'kind'> {
  assetId: string | null;
}

/** Books a posted document's amount to the asset that it was for, if any. The amount is negative for what came back. */
export async function chargeAsset(
  work: UnitOfWork,
  document: StockDocumentEntity,
  { assetId, workOrderId, kind }: Charge,
  amount: Figure,
): Promise<void> {
  if (assetId === null || decimal(amount).isZero()) return;

  const days = document.lines.map(({ effectiveDate }) => effectiveDate ?? document.date).sort();
  const cost = assign(new AssetCostEntity(), {
    assetId,
    workOrderId,
    kind,
    date: kind === 'parts' ? days.at(-1) : document.date,
    amount: toAmount(amount, document.currency),
    documentId: document.id,
    documentNumber: document.number,
    documentPage: document.describe().page,
  });
  await work.save(cost, 'charged');
}

export async function refundAssetCosts(
  work: UnitOfWork,
  reversed: StockDocumentEntity,
  reversal: StockDocumentEntity,
): Promise<void> {
  for (const cost of await work.db.findBy(AssetCostEntity, { documentId: reversed.id })) {
    await chargeAsset(work, reversal, cost, decimal(cost.amount).negated());
  }
}
