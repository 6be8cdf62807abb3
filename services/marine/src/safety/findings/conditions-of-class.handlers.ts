import { type CertifiedCondition, company, conditionsOfClass, type Input, type Output } from '@fairlead/contracts';
import {
  assign,
  byIssue,
  type Call,
  dateAt,
  Handles,
  type Job,
  laterOf,
  nextNumber,
  Runs,
  select,
  type UnitOfWork,
} from '@fairlead/service-kit';
import { Controller } from '@nestjs/common';
import { ShipCertificateEntity, ShipCertificateTypeEntity } from '../../certificates/ship-certificate.entity';
import { VesselEntity } from '../../vessels/vessel.entity';
import { type Place, placeOf } from '../placed.entity';
import { FindingEntity } from './finding.entity';

type Basics = Output<typeof company.basics>;

const moveConditionsJob: Job = { name: 'move-conditions-of-class', tries: 25_000, longestPauseSeconds: 10 };

function lookUpBasics(_input: unknown, call: Call): Promise<Basics> {
  return call.ask(company.basics, {});
}

/** A withdrawal said that it was lifted, and a second person's drop confirmed that. A later one said nothing about it. */
function outcomeOf(
  { withdrawn, stillNeeded, withdrawnBy, reason, issuedOn, updatedAt }: CertifiedCondition,
  timeZone: string,
): Partial<FindingEntity> {
  if (!withdrawn) return {};
  const resolvedOn = laterOf(issuedOn, dateAt(updatedAt, timeZone));
  return {
    action: reason,
    resolvedBy: withdrawnBy,
    resolvedOn,
    ...(stillNeeded ? { status: 'resolved' } : { status: 'verified', closedOn: resolvedOn }),
  };
}

async function raiseFinding(
  work: UnitOfWork,
  place: Place,
  condition: CertifiedCondition,
  { timeZone, numbering }: Basics,
): Promise<FindingEntity> {
  const { origin, note, number: reference, issuedOn: raisedOn, expiresOn: dueOn, owner } = condition;
  return work.save(
    assign(new FindingEntity().placed(place), {
      title: (note?.split('\n')[0] ?? origin.label).slice(0, 200),
      description: note,
      source: 'class',
      grade: 'minor',
      reference,
      raisedOn,
      dueOn,
      owner,
      raisedBy: owner,
      origin,
      number: await nextNumber(work, 'NC', raisedOn, numbering),
      ...outcomeOf(condition, timeZone),
    }),
  );
}

/** Release 0.1.0 could keep conditions of class only as certificates, of which each cleared the one before. */
@Controller()
export class ConditionsOfClassHandlers {
  /** A migration queues it for each such type. The certificates stay, withdrawn, with their documents and history. */
  @Runs(moveConditionsJob)
  async move(typeId: string, call: Call): Promise<void> {
    const basics = await lookUpBasics(typeId, call);
    await call.commit(['NonConformity', 'ShipCertificate', 'MarineRule'], async (work) => {
      const type = await work.lock(ShipCertificateTypeEntity, { id: typeId });
      const unmoved = `record.type_id = :typeId AND NOT EXISTS (SELECT FROM non_conformities WHERE origin ->> 'id' = CAST(record.id AS text))`;
      for (const certificate of (await work.lockAll(ShipCertificateEntity, unmoved, { typeId })).sort(byIssue)) {
        const origin = { type: 'ship-certificate', id: certificate.id, label: certificate.title };
        const { number } = await raiseFinding(work, certificate, { ...certificate, origin }, basics);
        await work.save(
          assign(certificate, { withdrawn: true, stillNeeded: false, reason: `It is now kept as ${number}.` }),
          'dropped',
        );
      }
      await work.save(assign(type, { active: false, requiredOf: [] }), 'deactivated');
    });
  }

  @Handles(conditionsOfClass.takeOver, lookUpBasics)
  async takeOver(
    { vesselAssetId: assetId, ...condition }: Input<typeof conditionsOfClass.takeOver>,
    work: UnitOfWork,
    basics: Basics,
  ): Promise<FindingEntity> {
    const { id } = condition.origin;
    await work.lockName(`finding for ${id}`);
    const [raised] = await work.lockAll(FindingEntity, "record.origin ->> 'id' = :id", { id });
    if (raised) return raised;
    const vessel = await select(work.db, VesselEntity, { assetId }).getOneOrFail();
    return raiseFinding(work, placeOf(vessel), condition, basics);
  }
}
