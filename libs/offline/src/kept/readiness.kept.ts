import {
  BOARD_DAYS,
  pages,
  printedDay,
  readiness,
  type Readiness,
  type Reason,
  type Vessel,
} from '@fairlead/contracts';
import { after, daysAhead, FOR_EVER, gapsIn, overlapOf, type Period } from '@fairlead/rules';
import type { CopyView } from '../copy/copy-view';
import { answer, gather, KeptPart } from '../copy/kept-part';
import { keptWork } from './maintenance.kept';
import { keptFleet } from './vessels.kept';

/** What was done aboard and stops a vessel, before shore has heard of it. Only steps write these. */
export const keptStops = new KeptPart<Reason & { vesselAssetId: string }>({
  name: 'stops',
  source: readiness.ofVessel,
  collect: () => Promise.resolve([]),
});

function stopsAboard({ assetId }: Vessel, copy: CopyView): Reason[] {
  const overdue = copy
    .rowsIfKept(keptWork)
    .filter((order) => order.aboardId === assetId && order.critical && order.overdue)
    .map(({ id, number, title }) => ({
      code: 'critical-maintenance-overdue',
      area: 'asset' as const,
      message: `${number}, ${title}, is overdue on critical equipment.`,
      page: pages.workOrder(id),
      remedy: 'Open the work',
      from: copy.today,
      to: FOR_EVER,
    }));
  return [...copy.rowsIfKept(keptStops).filter(({ vesselAssetId }) => vesselAssetId === assetId), ...overdue];
}

/** Only shore can say yes, so its yes of an earlier day counts as unknown, and unknown counts against. */
function readinessAboard(
  vessel: Vessel,
  known: Readiness,
  checkedAt: string,
  range: Period,
  copy: CopyView,
): Readiness {
  const inRange = (all: Reason[]): Reason[] =>
    all.flatMap((reason) => {
      const days = overlapOf(reason, range);
      return days ? { ...reason, ...days } : [];
    });
  const checkedOn = copy.dayOf(checkedAt);
  const unchecked = (days: Period): Reason => ({
    code: 'not-checked-today',
    area: 'vessel',
    message: `Shore last checked her on ${printedDay(checkedOn)}, and has given no word for ${printedDay(days.from)}.`,
    page: '/dashboard/outbox',
    remedy: 'See the link',
    ...days,
  });

  const fromShore = inRange(known.reasons);
  const fromAboard = inRange(stopsAboard(vessel, copy)).filter(
    ({ page }) => !fromShore.some((each) => each.page === page && each.from === range.from),
  );
  const unknown = checkedOn === copy.today ? gapsIn([known], range) : [range];
  const reasons = [...fromShore, ...fromAboard, ...unknown.map(unchecked)].sort((a, b) => a.from.localeCompare(b.from));
  return { ...range, checkedAt, ready: reasons.length === 0, reasons, warnings: inRange(known.warnings) };
}

export const keptReadiness = new KeptPart<Readiness>({
  name: 'readiness',
  source: readiness.ofVessel,
  async collect(reader) {
    const to = after(reader.today, { days: BOARD_DAYS - 1 });
    const found = await gather(reader.vessels, async ({ id }) => {
      const known = await reader.one(readiness.ofVessel, { id, to, from: reader.today });
      return known && { id, known };
    });
    return found.map(({ id, known }) => [id, known]);
  },
  answers: (part) => [
    answer(readiness.ofVessel, ({ id, ...dates }, copy) =>
      readinessAboard(
        copy.get(keptFleet, id),
        copy.get(part, id),
        copy.readAt(part),
        daysAhead(dates, copy.today, 0),
        copy,
      ),
    ),
  ],
});
