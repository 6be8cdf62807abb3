import { MAX_LINES, type QuoteRequestDraft } from '@fairlead/contracts';
import { plain } from '@fairlead/money';
import { assign, conflict, measure, refused, select, type UnitOfWork, usable } from '@fairlead/service-kit';
import type { Catalogue } from '../purchase-orders/destination';
import { openLines } from '../requisitions/open-lines';
import type { RequisitionEntity } from '../requisitions/requisition.entity';
import { QuoteRequestEntity, RequestLineEntity } from './quote-request.entity';

type Wanted = NonNullable<QuoteRequestDraft['lines']>[number] &
  Partial<Pick<RequestLineEntity, 'requisitionId' | 'requisitionLineId'>>;

/** What is open of some requisitions, as lines to ask for. */
export function wantedBy(requisitions: readonly RequisitionEntity[]): Wanted[] {
  return requisitions.flatMap((requisition) =>
    openLines(requisition).map((line) => ({
      itemId: line.itemId,
      description: line.itemName,
      quantity: requisition.openQuantityOf(line),
      requisitionId: requisition.id,
      requisitionLineId: line.id,
    })),
  );
}

/** A line that is sent with its id, for the same goods, stays tied to its requisition. */
export function setLines(request: QuoteRequestEntity, wanted: readonly Wanted[], { items }: Catalogue): void {
  if (wanted.length === 0) throw refused('no-lines', 'Add at least one line, or choose a requisition.', 'lines');
  if (wanted.length > MAX_LINES) throw refused('line-count', `A document holds at most ${MAX_LINES} lines.`, 'lines');

  const earlier = new Map<string | undefined, RequestLineEntity>(request.lines.map((line) => [line.id, line]));
  request.lines = wanted.map(
    ({ id, itemId = null, description, detail, quantity, requisitionId, requisitionLineId }, at) => {
      const kept = earlier.get(id)?.itemId === itemId ? earlier.get(id) : undefined;
      earlier.delete(id);
      const line = assign(kept ?? new RequestLineEntity(), { requisitionId, requisitionLineId });
      assign(line, { itemName: description ?? '', detail: detail?.length ? detail : null, quantity: plain(quantity) });
      if (!itemId) return line;

      const item = usable(
        items.find((each) => each.id === itemId),
        'item',
        `lines.${at}.itemId`,
      );
      const { unitCode } = measure(item, undefined, quantity, `lines.${at}.quantity`);
      const { code: itemCode, name: itemName, makerPartNumber } = item;
      return assign(line, { itemId, itemCode, itemName, makerPartNumber, unitCode });
    },
  );

  const [first, ...rest] = request.lines;
  request.summary = `${first?.itemName ?? ''}${rest.length > 0 ? ` and ${rest.length} more` : ''}`;
}

/** Two open requests for one need would lead to two orders. The caller has locked the requisitions. */
export async function assertNotAskedYet({ db }: UnitOfWork, requisitions: readonly RequisitionEntity[]): Promise<void> {
  for (const { id, number } of requisitions) {
    const isForIt = 'record.id IN (SELECT document_id FROM quote_request_lines WHERE requisition_id = :id)';
    const open = await select(db, QuoteRequestEntity, `record.status = 'open' AND ${isForIt}`, { id }).getOne();
    if (!open) continue;
    throw conflict(
      'already-asked',
      `${open.number} asks for ${number} already. Add the vendors to that.`,
      'requisitionIds',
    );
  }
}
