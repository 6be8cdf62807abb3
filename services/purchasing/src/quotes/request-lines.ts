import { MAX_LINES, type Output, type QuoteRequestDraft, spares } from '@fairlead/contracts';
import { plain } from '@fairlead/money';
import { assign, type Call, conflict, measure, refused, select, type UnitOfWork, usable } from '@fairlead/service-kit';
import type { Catalogue } from '../purchase-orders/catalogue';
import { openLines } from '../requisitions/open-lines';
import type { RequisitionEntity } from '../requisitions/requisition.entity';
import { QuoteRequestEntity, RequestLineEntity } from './quote-request.entity';

type Wanted = NonNullable<QuoteRequestDraft['lines']>[number] &
  Partial<Pick<RequestLineEntity, 'requisitionId' | 'requisitionLineId'>> & { assetId?: string | null };

/** What the machines' lists of parts say, by `keyOf` a line. */
export type Fittings = Map<string, Output<typeof spares.identify>[number] | undefined>;

/** A requisition's line is for that requisition's asset, and any other for the request's. */
function partOf({ itemId, assetId }: Wanted, request: { assetId?: string | null }): Pick<Wanted, 'itemId' | 'assetId'> {
  return { itemId, assetId: assetId ?? request.assetId };
}

function keyOf({ itemId, assetId }: Pick<Wanted, 'itemId' | 'assetId'>): string {
  return [itemId, assetId].join();
}

export async function lookUpFittings(
  wanted: readonly Wanted[],
  request: { assetId?: string | null },
  call: Call,
): Promise<Fittings> {
  const parts = wanted.map((line) => partOf(line, request)).filter(({ itemId, assetId }) => itemId && assetId);
  const found = parts.length > 0 ? await call.ask(spares.identify, { parts }) : [];
  return new Map(parts.map((part, at) => [keyOf(part), found[at]]));
}

/** What is open of some requisitions, as lines to ask for. */
export function wantedBy(requisitions: readonly RequisitionEntity[]): Wanted[] {
  return requisitions.flatMap((requisition) =>
    openLines(requisition).map((line) => ({
      itemId: line.itemId,
      description: line.itemName,
      quantity: requisition.openQuantityOf(line),
      assetId: requisition.assetId,
      requisitionId: requisition.id,
      requisitionLineId: line.id,
    })),
  );
}

/** A line that is sent with its id, for the same goods, stays tied to its requisition. */
export function setLines(
  request: QuoteRequestEntity,
  wanted: readonly Wanted[],
  { items }: Catalogue,
  fittings: Fittings,
): void {
  if (wanted.length === 0) throw refused('no-lines', 'Add at least one line, or choose a requisition.', 'lines');
  if (wanted.length > MAX_LINES) throw refused('line-count', `A document holds at most ${MAX_LINES} lines.`, 'lines');

  const earlier = new Map<string | undefined, RequestLineEntity>(request.lines.map((line) => [line.id, line]));
  request.lines = wanted.map((asked, at) => {
    const { id, itemId = null, description, detail, quantity, requisitionId, requisitionLineId } = asked;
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
    assign(line, { itemId, itemCode: item.code, itemName: item.name, unitCode });

    const fitting = fittings.get(keyOf(partOf(asked, request)));
    if (!kept) line.detail = [fitting?.fittedTo, line.detail].filter(Boolean).join('\n') || null;
    return assign(line, { makerPartNumber: fitting?.makerNumber ?? item.makerPartNumber ?? line.makerPartNumber });
  });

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
