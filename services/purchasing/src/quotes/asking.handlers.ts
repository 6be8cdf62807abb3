import {
  type Input,
  type ProjectReference,
  projects,
  type QuoteRequest,
  type QuoteRequestDraft,
  quoteRequests,
} from '@fairlead/contracts';
import {
  after,
  assign,
  type Call,
  clock,
  conflict,
  earlierOf,
  Handles,
  knownOnceFound,
  nextNumber,
  personOf,
  refused,
  type UnitOfWork,
  withdrawMail,
} from '@fairlead/service-kit';
import { Controller } from '@nestjs/common';
import { DateTime } from 'luxon';
import { lookUpOpenProject } from '../projects/open-project';
import { type Catalogue, lookUpCatalogue } from '../purchase-orders/catalogue';
import { type Destination, lookUpDestination, setDestination } from '../purchase-orders/destination';
import { lockRequisitions } from '../requisitions/following';
import { RequisitionEntity } from '../requisitions/requisition.entity';
import { vendorToBuyFrom } from '../vendors/vendor.entity';
import { QuoteRequestEntity, requestLifecycle } from './quote-request.entity';
import { showRequest } from './quote-requests.queries';
import { lockQuotes, QuoteEntity } from './quote.entity';
import { assertNotAskedYet, type Fittings, lookUpFittings, setLines, wantedBy } from './request-lines';
import { withdrawRequestMail } from './request-mail.handlers';

type Changes = Input<typeof quoteRequests.update>;

const USUAL_DAYS_TO_REPLY = 14;

interface Goods {
  catalogue: Catalogue;
  fittings: Fittings;
}

interface Asking extends Destination, Goods {
  requisitions: RequisitionEntity[];
  project?: ProjectReference;
  /** Those that no requisition gives. */
  lines: NonNullable<QuoteRequestDraft['lines']>;
}

async function prepareRequest(draft: QuoteRequestDraft, call: Call): Promise<Asking> {
  const requisitions: RequisitionEntity[] = [];
  for (const id of new Set(draft.requisitionIds)) {
    requisitions.push(await knownOnceFound(call.get(RequisitionEntity, id), 'requisition', 'requisitionIds'));
  }
  const [first] = requisitions;
  const warehouseId = draft.warehouseId ?? first?.warehouseId;
  if (!warehouseId) throw refused('warehouse-required', 'Choose the warehouse to deliver to.', 'warehouseId');
  const stray = requisitions.find((each) => each.warehouseId !== warehouseId || each.divisionId !== first?.divisionId);
  if (stray) {
    const detail = `${stray.number} is for another warehouse or division. Ask for it in a request of its own.`;
    throw refused('other-warehouse', detail, 'requisitionIds');
  }

  const project = draft.projectId ? await lookUpOpenProject(draft.projectId, call) : undefined;
  const specified = project && !first && !draft.lines?.length ? await call.ask(projects.specification, project) : [];
  const lines: Asking['lines'] = [...(draft.lines ?? []), ...specified.map((work) => ({ ...work, quantity: '1' }))];

  const sharedAssetId = requisitions.every(({ assetId }) => assetId === first?.assetId) ? first?.assetId : null;
  const named = {
    warehouseId,
    divisionId: draft.divisionId ?? first?.divisionId,
    assetId: draft.assetId ?? sharedAssetId ?? project?.assetId,
    lines: [...lines, ...wantedBy(requisitions)],
  };
  const destination = await lookUpDestination(named, call);
  return { ...destination, fittings: await lookUpFittings(named.lines, named, call), requisitions, project, lines };
}

async function prepareChange({ id, lines }: Changes, call: Call): Promise<Goods | undefined> {
  const { warehouseId, assetId } = await call.get(QuoteRequestEntity, id);
  if (!lines) return undefined;
  const catalogue = await lookUpCatalogue({ warehouseId, lines }, call);
  return { catalogue, fittings: await lookUpFittings(lines, { assetId }, call) };
}

/** An answer that comes after the day of delivery is of no use. */
function usualReplyDay(today: string, neededBy?: string | null): string {
  const usual = after(today, { days: USUAL_DAYS_TO_REPLY });
  return neededBy && neededBy >= today ? earlierOf(usual, neededBy) : usual;
}

function setHeading(work: UnitOfWork, request: QuoteRequestEntity, changes: Partial<QuoteRequestDraft>): void {
  const { port, neededBy, sailsOn, instructions, replyBy } = changes;
  assign(request, { port, neededBy, sailsOn, instructions });
  if (!replyBy || replyBy === request.replyBy) return;
  if (replyBy < work.today) throw refused('past-date', `${replyBy} has passed. Give today or a later day.`, 'replyBy');
  const end = DateTime.fromISO(replyBy, { zone: work.caller.company.timeZone }).endOf('day');
  const latest = clock.now().plus({ years: 1 });
  if (end > latest)
    throw refused('too-far-ahead', "Vendors' links work for a year at most. Give an earlier day.", 'replyBy');
  assign(request, { replyBy, closesAt: end.toJSDate().toISOString() });
}

async function askVendors(work: UnitOfWork, request: QuoteRequestEntity, vendorIds: readonly string[]): Promise<void> {
  const { id: requestId, number: requestNumber, divisionId, vesselAssetId } = request;
  const asked = await lockQuotes(work, request);
  for (const dropped of asked.filter(({ vendorId }) => !vendorIds.includes(vendorId))) {
    // Or the cheapest could be passed over by leaving it out.
    if (dropped.status !== 'asked') {
      throw refused('vendor-answered', `${dropped.vendorName} has answered, so they stay on the request.`, 'vendorIds');
    }
    await withdrawMail(work, dropped, 'withdrawn');
    await work.remove(dropped);
  }
  for (const vendorId of new Set(vendorIds)) {
    if (asked.some((quote) => quote.vendorId === vendorId)) continue;
    const vendor = await vendorToBuyFrom(work, vendorId, 'vendorIds');
    const quote = assign(new QuoteEntity(), { requestId, requestNumber, divisionId, vesselAssetId, vendorId });
    const currency = vendor.currency ?? work.caller.company.baseCurrency;
    await work.save(assign(quote, { vendorName: vendor.name, currency }), 'asked-for');
  }
}

@Controller()
export class AskingHandlers {
  @Handles(quoteRequests.create, prepareRequest)
  async create(draft: QuoteRequestDraft, work: UnitOfWork, asking: Asking): Promise<QuoteRequest> {
    const requisitions = await lockRequisitions(
      work,
      asking.requisitions.map(({ id }) => id),
    );
    await assertNotAskedYet(work, requisitions);

    const request = assign(new QuoteRequestEntity(), {
      date: work.today,
      projectId: asking.project?.id,
      projectNumber: asking.project?.number,
      raisedBy: personOf(work.caller),
      requisitions: requisitions.map(({ id, number }) => ({ id, number })),
      askedCount: new Set(draft.vendorIds).size,
    });
    setDestination(work, request, asking);
    setLines(request, [...asking.lines, ...wantedBy(requisitions)], asking.catalogue, asking.fittings);
    const neededBy = draft.neededBy ?? requisitions.flatMap((each) => each.neededBy ?? []).sort()[0];
    setHeading(work, request, { ...draft, neededBy, replyBy: draft.replyBy ?? usualReplyDay(work.today, neededBy) });
    request.number = await nextNumber(work, 'RFQ', request.date);
    await askVendors(work, await work.save(request, 'raised'), draft.vendorIds);
    return showRequest(work, request);
  }

  @Handles(quoteRequests.update, prepareChange)
  async update(changes: Changes, work: UnitOfWork, goods: Goods | undefined): Promise<QuoteRequest> {
    const request = await work.lock(QuoteRequestEntity, changes);
    requestLifecycle.assertCan('edit', request);
    setHeading(work, request, changes);
    if (changes.lines && goods) {
      const before = JSON.stringify(request.lines);
      setLines(request, changes.lines, goods.catalogue, goods.fittings);
      if (request.quotedCount > 0 && JSON.stringify(request.lines) !== before) {
        const detail =
          'A vendor has quoted for these lines. Change the draft order after the award, or raise a new request.';
        throw conflict('already-quoted', detail, 'lines');
      }
    }
    if (changes.vendorIds) {
      await askVendors(work, request, changes.vendorIds);
      request.askedCount = new Set(changes.vendorIds).size;
    }
    return showRequest(work, await work.save(request));
  }

  @Handles(quoteRequests.cancel)
  async cancel({ reason, ...which }: Input<typeof quoteRequests.cancel>, work: UnitOfWork): Promise<QuoteRequest> {
    const request = await work.lock(QuoteRequestEntity, which);
    requestLifecycle.assertCan('cancel', request);
    await withdrawRequestMail(work, request, 'cancelled');
    return showRequest(work, await work.save(assign(request, { status: 'cancelled', reason }), 'cancelled'));
  }
}
