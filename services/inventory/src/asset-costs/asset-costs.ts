import { decimal, type Figure, toAmount } from '@fairlead/money';
import { assign, type UnitOfWork } from '@fairlead/service-kit';
import type { StockDocumentEntity } from '../ledger/stock-document.entity';
import { AssetCostEntity } from './asset-cost.entity';

type Charge = Pick<AssetCostEntity, 'assetId' | 'workOrderId' | 'jobId' | 'originId' | 'kind'>;

/** Books a posted document's amount to the asset and the job that it was for, if any. It is negative for a return. */
export async function chargeAsset(
  work: UnitOfWork,
  document: StockDocumentEntity,
  { assetId, workOrderId, jobId, originId, kind }: Charge,
  amount: Figure,
): Promise<void> {
  if ((assetId ?? jobId) === null || decimal(amount).isZero()) return;

  const days = document.lines.map(({ effectiveDate }) => effectiveDate ?? document.date).sort();
  const cost = assign(new AssetCostEntity(), {
    assetId,
    workOrderId,
    jobId,
    originId,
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
