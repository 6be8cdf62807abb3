import { BOARD_DAYS, type BoardRow, type Input, type Output, readiness, type Readiness } from '@fairlead/contracts';
import { type Call, daysAhead, gapsIn, Handles, paginate, search } from '@fairlead/service-kit';
import { Controller, Inject } from '@nestjs/common';
import { VesselEntity, vesselsInReach } from '../vessels/vessel.entity';
import { KeptResults } from './kept-results';
import { assessFleet, readinessOf } from './readiness';
import { spareWarnings } from './spare-warnings';

type Board = typeof readiness.board;

@Controller()
export class ReadinessQueries {
  constructor(@Inject(KeptResults) private readonly results: KeptResults) {}

  @Handles(readiness.ofVessel)
  async ofVessel({ id, ...dates }: Input<typeof readiness.ofVessel>, call: Call): Promise<Readiness> {
    const [vessel, range] = [await call.get(VesselEntity, id), daysAhead(dates, call.today, 0)];
    const [verdict, ofSpares] = await Promise.all([
      readinessOf(call, vessel, range),
      spareWarnings(call, vessel, range),
    ]);
    return { ...verdict, warnings: [...verdict.warnings, ...ofSpares] };
  }

  @Handles(readiness.board)
  async board(input: Input<Board>, call: Call): Promise<Output<Board>> {
    const range = daysAhead(input, call.today, BOARD_DAYS - 1);
    const kept = await this.results.asOfNow(call);
    const query = vesselsInReach(call).andWhere('vessel.active');
    search(query, input.q, ['vessel.code', 'vessel.name']);
    const page = await paginate(call, query, input, { sorts: { name: 'vessel.name' }, toRow: (vessel) => vessel });
    const assess = await assessFleet(call, page.items, range, kept);

    const items = page.items.map((vessel): BoardRow => {
      const { ready, reasons } = assess(vessel);
      const notReady = gapsIn(gapsIn(reasons, range), range);
      return { ...vessel, ready, notReady, reasonCount: reasons.length, firstReason: reasons[0] ?? null };
    });
    return { ...page, ...range, items };
  }
}
