import {
  type Caller,
  gasFaultInWords,
  type Input,
  type Page,
  type Permit,
  type PermitRow,
  permits,
  type StoredFile,
} from '@fairlead/contracts';
import {
  type Call,
  clock,
  filter,
  Handles,
  paginate,
  printForDownload,
  search,
  withinReach,
} from '@fairlead/service-kit';
import { Controller } from '@nestjs/common';
import { standingFailure } from './gas-test';
import { permitPrintout } from './permit-printout';
import { PermitEntity } from './permit.entity';
import { asOfNow, permitLifecycle, type PermitVerb, RUNNING } from './permit.lifecycle';

const STATUS_NOW = `CASE WHEN permit.status = ANY(:running) AND permit.ends_at <= :now THEN 'expired' ELSE permit.status END`;

export function showPermit(permit: PermitEntity, caller: Caller): Permit {
  const { isEntry, inside, authorIds } = asOfNow(permit);
  const gasTests = permit.gasTests.map((test) => ({ ...test, faults: test.faults.map(gasFaultInWords) }));
  const offered: Partial<Record<PermitVerb, boolean>> = {
    approve: !authorIds.includes(caller.id),
    activate: !standingFailure(permit.gasTests),
    close: inside.length === 0,
    'post-attendant': isEntry,
    enter: isEntry,
    leave: inside.length > 0,
  };
  return {
    ...permit,
    gasTests,
    failedTest: standingFailure(gasTests) ?? null,
    actions: permitLifecycle.actionsFor(permit, caller).filter((verb) => offered[verb] ?? true),
  };
}

@Controller()
export class PermitQueries {
  @Handles(permits.list)
  list(input: Input<typeof permits.list>, call: Call): Promise<Page<PermitRow>> {
    const query = call.db
      .createQueryBuilder(PermitEntity, 'permit')
      .setParameters({ running: RUNNING, now: clock.instant() });
    withinReach(query, call.caller, 'permit');
    search(query, input.q, ['permit.number', 'permit.title', 'permit.location']);
    filter(query, {
      'permit.vessel_id = :value': input.vesselId,
      'permit.work_order_id = :value': input.workOrderId,
      'permit.kind = :value': input.kind,
      [`${STATUS_NOW} = :value`]: input.status,
      [`(${STATUS_NOW} NOT IN ('closed', 'cancelled', 'expired') OR permit.inside <> '{}') = :value`]: input.open,
    });
    return paginate(call, query, input, {
      sorts: { startsAt: 'permit.starts_at', number: 'permit.number' },
      toRow: (permit) => showPermit(permit, call.caller),
    });
  }

  @Handles(permits.get)
  async get({ id }: Input<typeof permits.get>, call: Call): Promise<Permit> {
    return showPermit(await call.get(PermitEntity, id), call.caller);
  }

  @Handles(permits.printout)
  async printout({ id }: Input<typeof permits.printout>, call: Call): Promise<StoredFile> {
    return printForDownload(call, permitPrintout(call, asOfNow(await call.get(PermitEntity, id))));
  }
}
