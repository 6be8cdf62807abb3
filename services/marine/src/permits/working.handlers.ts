import {
  type ActionOf,
  gasFaultsInWords,
  type Input,
  type KeptGasTest,
  type Permit,
  permits,
  type PermitStatus,
} from '@fairlead/contracts';
import {
  assign,
  type Call,
  clock,
  conflict,
  Handles,
  laterOf,
  personOf,
  refused,
  Scheduled,
  type UnitOfWork,
} from '@fairlead/service-kit';
import { Controller } from '@nestjs/common';
import { v7 as newId } from 'uuid';
import { limitsOf } from '../rules/marine-rules.entity';
import { assertPrecautionsTaken } from '../safety/work-place';
import {
  assertAttended,
  assertChecked,
  assertFreeToEnter,
  assertNoClash,
  assertOutside,
  assertSafeAtmosphere,
  isSameName,
} from './conditions';
import { faultsOf } from './gas-test';
import { PermitEntity } from './permit.entity';
import { asOfNow, lockPermitTo, RUNNING } from './permit.lifecycle';
import { showPermit } from './permits.queries';
import { pastInstant, shipsTime } from './times';

type Of<Verb extends keyof typeof permits> = Input<(typeof permits)[Verb]>;

const IN_USE: PermitStatus[] = ['approved', 'active', 'suspended'];

async function saved(work: UnitOfWork, permit: PermitEntity, action: ActionOf<'permit'>): Promise<Permit> {
  permit.inside = permit.entries.filter(({ leftAt }) => leftAt === null).map(({ name }) => name);
  return showPermit(await work.save(permit, action), work.caller);
}

@Controller()
export class WorkingHandlers {
  @Handles(permits.check)
  async check({ answers, ...input }: Of<'check'>, work: UnitOfWork): Promise<Permit> {
    const permit = await lockPermitTo('check', work, input);
    if (answers.length !== permit.checklist.length) {
      throw refused('checklist-differs', `Send an answer for each of its ${permit.checklist.length} lines.`, 'answers');
    }
    permit.checklist = permit.checklist.map(({ text }, line) => ({ text, answer: answers[line] ?? null }));
    return saved(work, permit, 'checked');
  }

  @Handles(permits.activate)
  async activate(input: Of<'activate'>, work: UnitOfWork): Promise<Permit> {
    const permit = await lockPermitTo('activate', work, input);
    if (clock.instant() < permit.startsAt) {
      throw refused(
        'too-early',
        `${permit.number} is approved from ${shipsTime(work, permit.startsAt)}. Wait until then.`,
      );
    }
    await assertNoClash(work, permit, 'activation');
    assertChecked(permit);
    await assertPrecautionsTaken(work, permit, [permit.id, permit.workOrderId ?? []].flat());
    assertAttended(permit);
    if (permit.isEntry && permit.attendant) await assertOutside(work, permit, permit.attendant);
    await assertSafeAtmosphere(work, permit);
    return saved(work, assign(permit, { status: 'active', reason: null }), 'activated');
  }

  @Handles(permits.suspend)
  async suspend(input: Of<'suspend'>, work: UnitOfWork): Promise<Permit> {
    const permit = await lockPermitTo('suspend', work, input);
    return saved(work, assign(permit, { status: 'suspended', reason: input.reason }), 'suspended');
  }

  @Handles(permits.close)
  async close(input: Of<'close'>, work: UnitOfWork): Promise<Permit> {
    const permit = await lockPermitTo('close', work, input);
    if (permit.inside.length > 0) {
      throw conflict('someone-inside', `Still inside: ${permit.inside.join(', ')}. Record that they came out first.`);
    }
    return saved(work, assign(permit, { status: 'closed', closedBy: personOf(work.caller), reason: null }), 'closed');
  }

  @Handles(permits.testGas)
  async testGas({ id, at, instrument = null, ...readings }: Of<'testGas'>, work: UnitOfWork): Promise<Permit> {
    const permit = await lockPermitTo('test-gas', work, { id });
    const { oxygen = null, carbonDioxide = null, flammable = null } = readings;
    const faults = faultsOf(readings, await limitsOf(work));
    // A failure must stop the work even if its time was mistyped.
    const isFailureAhead = faults.length > 0 && Date.parse(at ?? '') > clock.milliseconds();
    const test: KeptGasTest = {
      id: newId(),
      number: permit.gasTests.length + 1,
      at: isFailureAhead ? clock.instant() : pastInstant(at),
      by: personOf(work.caller),
      instrument,
      oxygen,
      carbonDioxide,
      flammable,
      toxic: readings.toxic.map(({ gas, ppm = null }) => ({ gas, ppm })),
      faults,
    };
    permit.gasTests = [...permit.gasTests, test].sort((a, b) => a.at.localeCompare(b.at));
    if (test.faults.length === 0) return saved(work, permit, 'tested');
    // One that is not yet approved has no work to stop, and the failure bars its start.
    if (IN_USE.includes(permit.status))
      assign(permit, { status: 'suspended', reason: `A gas test failed. ${gasFaultsInWords(test.faults)}` });
    return saved(work, permit, 'failed-a-gas-test');
  }

  @Handles(permits.postAttendant)
  async postAttendant({ attendant, ...input }: Of<'postAttendant'>, work: UnitOfWork): Promise<Permit> {
    const permit = await lockPermitTo('post-attendant', work, input);
    await assertOutside(work, permit, attendant, 'attendant');
    return saved(work, assign(permit, { attendant }), 'posted-an-attendant');
  }

  @Handles(permits.enter)
  async enter({ id, name, companions = [], reason }: Of<'enter'>, work: UnitOfWork): Promise<Permit> {
    const permit = await lockPermitTo('enter', work, { id });
    if (!permit.isEntry) throw refused('not-an-entry', `${permit.number} allows no entry. That takes its own permit.`);
    const isAlone = permit.inside.length + companions.length === 0;
    for (const [at, entrant] of [name, ...companions].entries()) {
      await assertFreeToEnter(work, permit, entrant, at === 0 ? 'name' : 'companions');
      permit.inside = [...permit.inside, entrant];
      const entry = { id: newId(), name: entrant, enteredAt: clock.instant(), leftAt: null };
      permit.entries = [...permit.entries, { ...entry, reason: isAlone && reason ? reason : null }];
    }
    await assertSafeAtmosphere(work, permit);
    if (isAlone && !reason) {
      throw refused(
        'entry-alone',
        `${name} would be alone inside. Name who goes in too, or give the reason.`,
        'reason',
      );
    }
    return saved(work, permit, 'entered');
  }

  @Handles(permits.leave)
  async leave({ id, name, at }: Of<'leave'>, work: UnitOfWork): Promise<Permit> {
    const permit = await lockPermitTo('leave', work, { id });
    const entry = permit.entries.find((each) => each.leftAt === null && isSameName(name, each.name));
    if (!entry) throw conflict('not-inside', `${name} is not recorded as inside.`, 'name');
    entry.leftAt = laterOf(pastInstant(at), entry.enteredAt);
    return saved(work, permit, 'left');
  }

  @Scheduled({ name: 'expire-permits', every: { minutes: 1 } })
  expire(call: Call): Promise<void> {
    return call.commit(['Permit'], async (work) => {
      const lapsed = 'record.status = ANY(:running) AND record.ends_at <= :now';
      const due = await work.lockAll(PermitEntity, lapsed, { running: RUNNING, now: clock.instant() });
      await work.saveAll(due.map(asOfNow), 'expired');
    });
  }
}
