import { assign, type EntityClass, type UnitOfWork } from '@fairlead/service-kit';
import { AssignmentEntity } from '../assignments/assignment.entity';
import { ShipCertificateEntity } from '../certificates/ship-certificate.entity';
import { PermitEntity } from '../permits/permit.entity';
import { RequirementEntity } from '../rules/qualification.entities';
import { AuditEntity } from '../safety/audits/audit.entity';
import { DrillEntity } from '../safety/drills/drill.entity';
import { FindingEntity } from '../safety/findings/finding.entity';
import { FilledFormEntity } from '../safety/forms/form.entity';
import { AcknowledgementEntity, moveManualWithVessel } from '../safety/manual/manual.entity';
import type { PlacedEntity } from '../safety/placed.entity';
import { ReportEntity } from '../safety/reports/report.entity';
import { RiskEntity } from '../safety/risks/risk.entity';
import { VettingLinkEntity } from '../vetting-links/vetting-link.entity';
import type { VesselRecordEntity } from './vessel-record.entity';
import type { VesselEntity } from './vessel.entity';

const RECORDS_OF_A_VESSEL: EntityClass<VesselRecordEntity | PlacedEntity | RequirementEntity>[] = [
  ShipCertificateEntity,
  AssignmentEntity,
  PermitEntity,
  RequirementEntity,
  FindingEntity,
  ReportEntity,
  DrillEntity,
  FilledFormEntity,
  AuditEntity,
  RiskEntity,
  AcknowledgementEntity,
  VettingLinkEntity,
];

/** Her records follow her to another division, and her certificates leave the calendar while she is deactivated. */
export async function moveRecordsWithVessel(work: UnitOfWork, { id, divisionId, active }: VesselEntity): Promise<void> {
  for (const entity of RECORDS_OF_A_VESSEL) {
    const leftBehind = 'record.vessel_id = :id AND record.division_id IS DISTINCT FROM :divisionId';
    const records = await work.lockAll(entity, leftBehind, { id, divisionId });
    records.forEach((record) => assign(record, { divisionId }));
    await work.saveAll(records, 'transferred');
  }
  await moveManualWithVessel(work, id);
  const certificates = await work.lockAll(ShipCertificateEntity, { vesselId: id });
  await work.saveAll(certificates.map((certificate) => assign(certificate, { laidUp: !active })));
}
