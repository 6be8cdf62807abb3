import { company } from '@fairlead/contracts';
import { assign, byIssue, type Call, dateAt, type Job, laterOf, nextNumber, Runs } from '@fairlead/service-kit';
import { Controller } from '@nestjs/common';
import { ShipCertificateEntity, ShipCertificateTypeEntity } from '../../certificates/ship-certificate.entity';
import { FindingEntity } from './finding.entity';

const moveConditionsJob: Job = { name: 'move-conditions-of-class', tries: 25_000, longestPauseSeconds: 10 };

/** A withdrawal said that it was lifted, and a second person's drop confirmed that. A later one said nothing about it. */
function outcomeOf(
  { withdrawn, stillNeeded, withdrawnBy, reason, issuedOn, updatedAt }: ShipCertificateEntity,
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

/** Conditions of class could once be kept only as ship certificates, of which each cleared the one before. */
@Controller()
export class ConditionsOfClassJob {
  /** A migration queues it for each such type. The certificates stay, withdrawn, with their documents and history. */
  @Runs(moveConditionsJob)
  async move(typeId: string, call: Call): Promise<void> {
    const { timeZone, numbering } = await call.ask(company.basics, {});
    await call.commit(['NonConformity', 'ShipCertificate', 'MarineRule'], async (work) => {
      const type = await work.lock(ShipCertificateTypeEntity, { id: typeId });
      const unmoved = `record.type_id = :typeId AND NOT EXISTS (SELECT FROM non_conformities WHERE origin ->> 'id' = CAST(record.id AS text))`;
      for (const certificate of (await work.lockAll(ShipCertificateEntity, unmoved, { typeId })).sort(byIssue)) {
        const { id, title, note, number: reference, issuedOn: raisedOn, expiresOn: dueOn, owner } = certificate;
        const finding = assign(new FindingEntity().placed(certificate), {
          title: (note?.split('\n')[0] ?? title).slice(0, 200),
          description: note,
          source: 'class',
          grade: 'minor',
          reference,
          raisedOn,
          dueOn,
          owner,
          raisedBy: owner,
          origin: { type: 'ship-certificate', id, label: title },
          number: await nextNumber(work, 'NC', raisedOn, numbering),
          ...outcomeOf(certificate, timeZone),
        });
        await work.save(finding);
        await work.save(
          assign(certificate, { withdrawn: true, stillNeeded: false, reason: `It is now kept as ${finding.number}.` }),
          'dropped',
        );
      }
      await work.save(assign(type, { active: false, requiredOf: [] }), 'deactivated');
    });
  }
}
