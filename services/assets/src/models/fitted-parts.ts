import { type CatalogueItem, type FittedPart, type FittedPartDraft, ordering } from '@fairlead/contracts';
import { type Call, known, refused } from '@fairlead/service-kit';
import { plannedPart } from '../schedules/job-plan';

export function lookUpPartItems(
  { parts = [] }: { parts?: { itemId: string }[] },
  call: Call,
): Promise<CatalogueItem[]> {
  return parts.length > 0
    ? call.ask(ordering.itemsById, { ids: parts.map(({ itemId }) => itemId) })
    : Promise.resolve([]);
}

/** One item may be fitted in several positions. */
export function keyOfPart({ itemId, position }: Pick<FittedPart, 'itemId' | 'position'>): string {
  return `${itemId} ${position?.toLowerCase() ?? ''}`;
}

export function fittedPart(
  item: CatalogueItem,
  { position, makerNumber, quantity }: Omit<FittedPartDraft, 'itemId'>,
  field: string,
): FittedPart {
  return {
    ...plannedPart(item, quantity, field),
    position: String(position ?? '') || null,
    makerNumber: makerNumber?.length ? makerNumber : null,
  };
}

export function fittedPartsFrom(drafts: readonly FittedPartDraft[], items: readonly CatalogueItem[]): FittedPart[] {
  const byId = new Map(items.map((item) => [item.id, item]));
  const seen = new Set<string>();
  return drafts.map((draft, at) => {
    const field = `parts.${at}`;
    const part = fittedPart(known(byId.get(draft.itemId), 'item', `${field}.itemId`), draft, field);
    if (seen.has(keyOfPart(part))) {
      throw refused(
        'repeated-line',
        `${part.itemName} is listed twice. Keep one line, or give each its position.`,
        `${field}.itemId`,
      );
    }
    seen.add(keyOfPart(part));
    return part;
  });
}
