import type { Input, issueReturns, OutgoingLine } from '@fairlead/contracts';
import { decimal } from '@fairlead/money';
import { assign, known, refused, type UnitOfWork } from '@fairlead/service-kit';
import { itemsOn } from '../items/item.entity';
import { remainderOf, standingLines } from '../ledger/follow-ups';
import { linesFrom } from '../ledger/given-lines';
import { Ledger } from '../ledger/ledger';
import { costOfTaking } from '../ledger/moving-average';
import { chooseLots, lotField } from '../ledger/named-lots';
import type { Heading } from '../ledger/stock-document.entity';
import type { Holder } from '../reservations/reservation.entity';
import { warehouseInReach } from '../warehouses/warehouse.entity';
import { IssueReturnEntity, IssueReturnLineEntity, returnsOfAnIssue } from './issue-return.entity';
import { IssueLineEntity, StockIssueEntity } from './stock-issue.entity';

interface Issuing extends Heading {
  id?: string;
  /** What the cost is booked to. */
  asset: { id: string; name: string } | null;
  workOrderId?: string;
  job?: { id: string; number: string };
  /** A line with a holder draws on that holder's reservation first, and then on free stock. */
  lines: (OutgoingLine & { holder?: Holder })[];
}

/** A deactivated item or warehouse can still be issued from, so that its stock can be run down. */
export async function issueStock(work: UnitOfWork, issuing: Issuing): Promise<StockIssueEntity> {
  const { asset, workOrderId, job } = issuing;
  const issue = assign(new StockIssueEntity().begin(work, issuing), {
    id: issuing.id,
    assetId: asset?.id,
    assetName: asset?.name,
    workOrderId,
    jobId: job?.id,
    jobNumber: job?.number,
  });

  const lines = await linesFrom(work, IssueLineEntity, issuing.lines);
  const ledger = await Ledger.lockFor(work, issue, lines);
  lines.forEach((line, index) => {
    ledger.takeOut(issue, line, `lines.${index}.quantity`, { holder: issuing.lines[index]?.holder });
  });
  return ledger.post(issue, issue.purpose);
}

/** Takes back part of an issue at the cost that it left at. The last unit back brings all that remains of it. */
export async function returnIssue(
  work: UnitOfWork,
  input: Input<typeof issueReturns.post>,
): Promise<IssueReturnEntity> {
  const issue = await work.lock(StockIssueEntity, { id: input.stockIssueId });
  const warehouse = await warehouseInReach(work, issue.warehouseId);
  const document = assign(
    new IssueReturnEntity().follow(work, issue, { date: input.date, note: input.note, warehouse }),
    {
      stockIssueId: issue.id,
      issueNumber: issue.number,
    },
  );

  const items = await itemsOn(work, issue.lines);
  const returned = await standingLines(work, returnsOfAnIssue, issue);
  const lines = input.lines.flatMap((given, index) => {
    if (decimal(given.quantity).isZero()) return [];
    const { issueLineId } = given;
    const field = `lines.${index}.quantity`;
    const issued = issue.lines.find(({ id }) => id === issueLineId);
    if (!issued) throw refused('unknown-line', `This is not a line of ${issue.number}.`, `lines.${index}.issueLineId`);

    const item = known(items.get(issued.itemId), 'item', field);
    const line = assign(new IssueReturnLineEntity().from(given, item, field), { issueLineId });
    const out = remainderOf(
      issued,
      returned.filter((each) => each.issueLineId === issueLineId),
    );
    if (decimal(line.quantity).greaterThan(out.onHand)) {
      const detail = `Only ${out.onHand} ${line.unitCode} of ${line.itemCode} on ${issue.number} can still come back.`;
      throw refused('over-return', detail, field);
    }
    line.lots = chooseLots(out.lots, line, `is still out on ${issue.number}`, lotField(item.tracking, field));
    returned.push(line.worth(costOfTaking(out, line.quantity, issue.currency), issue.currency));
    return { line, field, itemId: line.itemId };
  });
  if (lines.length === 0) throw refused('nothing-returned', 'Every quantity is zero. Enter what came back.', 'lines');

  const ledger = await Ledger.lockFor(work, document, lines);
  for (const { line, field } of lines) ledger.takeIn(document, line, field);
  return ledger.post(document, issue.purpose);
}
