import { actionsWhileSigning, waitingOn, whereMaySign } from '@fairlead/approvals';
import {
  type Caller,
  type Input,
  type Page,
  type ScrapRequest,
  scrapRequests,
  type ScrapRow,
} from '@fairlead/contracts';
import { type Call, filter, Handles, paginate, search, withinReach } from '@fairlead/service-kit';
import { Controller } from '@nestjs/common';
import { scrapMatrix } from './scrap-matrix';
import { scrapLifecycle, ScrapRequestEntity } from './scrap-request.entity';

export function showRequest(request: ScrapRequestEntity, caller: Caller): ScrapRequest {
  const actions = actionsWhileSigning(scrapLifecycle.actionsFor(request, caller), request, caller);
  return { ...request, waitingOn: waitingOn(request), actions };
}

@Controller()
export class ScrapRequestQueries {
  @Handles(scrapRequests.list)
  list(input: Input<typeof scrapRequests.list>, call: Call): Promise<Page<ScrapRow>> {
    const { caller } = call;
    const query = call.db.createQueryBuilder(ScrapRequestEntity, 'scrap');
    withinReach(query, caller, 'scrap');
    search(query, input.q, ['scrap.number', 'scrap.summary', 'scrap.reason']);
    filter(query, { 'scrap.status = :value': input.status, 'scrap.warehouse_id = :value': input.warehouseId });
    if (input.waitingOnMe) whereMaySign(query, caller, scrapMatrix);
    return paginate(call, query, input, {
      sorts: { date: 'scrap.date', number: 'scrap.number', value: 'scrap.value' },
      toRow: (request) => showRequest(request, caller),
    });
  }

  @Handles(scrapRequests.get)
  async get({ id }: Input<typeof scrapRequests.get>, call: Call): Promise<ScrapRequest> {
    return showRequest(await call.get(ScrapRequestEntity, id), call.caller);
  }
}
