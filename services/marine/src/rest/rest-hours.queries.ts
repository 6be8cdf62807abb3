import {
  type Input,
  type Page,
  type RestBreach,
  restHours,
  type RestSheet,
  type StoredFile,
} from '@fairlead/contracts';
import { after, assertInOrder, type Call, dateAt, Handles, printForDownload } from '@fairlead/service-kit';
import { Controller } from '@nestjs/common';
import { CrewMemberEntity } from '../crew/crew-member.entity';
import { RestLog } from './rest-log';
import { restPrintout } from './rest-printout';

type OfAMonth = Input<typeof restHours.sheet>;

const USUAL_DAYS = 30;

async function monthOf(
  call: Call,
  { id, month = call.today.slice(0, 7) }: OfAMonth,
): Promise<{ person: CrewMemberEntity; log: RestLog; sheet: RestSheet }> {
  const person = await call.get(CrewMemberEntity, id);
  const from = `${month}-01`;
  const log = await RestLog.of(call, [id], { from, to: after(from, { months: 1, days: -1 }) });
  return { person, log, sheet: { crewId: id, crewName: person.name, month, days: log.daysOf(id) } };
}

function isInstant(bound: string | undefined): bound is string {
  return bound?.includes('T') ?? false;
}

@Controller()
export class RestHourQueries {
  @Handles(restHours.sheet)
  async sheet(input: OfAMonth, call: Call): Promise<RestSheet> {
    return (await monthOf(call, input)).sheet;
  }

  @Handles(restHours.printout)
  async printout(input: OfAMonth, call: Call): Promise<StoredFile> {
    const { person, log, sheet } = await monthOf(call, input);
    return printForDownload(call, restPrintout(person, sheet, log.limits));
  }

  /** Each bound is a whole day, or an instant. */
  @Handles(restHours.breaches)
  async breaches({ id, from, to }: Input<typeof restHours.breaches>, call: Call): Promise<Page<RestBreach>> {
    await call.get(CrewMemberEntity, id);
    const dayOf = (bound: string): string => dateAt(bound, call.caller.company.timeZone);
    const first = from ? dayOf(from) : after(to ? dayOf(to) : call.today, { days: -USUAL_DAYS });
    const range = assertInOrder({ from: first, to: to ? dayOf(to) : after(first, { days: USUAL_DAYS }) }, 'to');

    const items = (await RestLog.of(call, [id], range))
      .breachesOf(id)
      .filter(({ at }) => !isInstant(from) || Date.parse(at) >= Date.parse(from))
      .filter(({ at }) => !isInstant(to) || Date.parse(at) <= Date.parse(to));
    return { items, nextCursor: null, total: items.length };
  }
}
