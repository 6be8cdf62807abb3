import { certificateTypes, ranks, shipCertificateTypes } from '@fairlead/contracts';
import { masterHandlers, type ServiceDefinition } from '@fairlead/service-kit';
import { AssignmentEntity } from './assignments/assignment.entity';
import { AssignmentQueries } from './assignments/assignments.queries';
import { DaysAboardQueries } from './assignments/days-aboard.queries';
import { PlanningHandlers } from './assignments/planning.handlers';
import { SigningHandlers } from './assignments/signing.handlers';
import { ShipCertificateImportHandlers } from './certificates/ship-certificate-import.handlers';
import { ShipCertificateEntity, ShipCertificateTypeEntity } from './certificates/ship-certificate.entity';
import { ShipCertificateHandlers } from './certificates/ship-certificates.handlers';
import { ShipCertificateQueries } from './certificates/ship-certificates.queries';
import { ComplianceQueries } from './compliance/compliance.queries';
import { CrewMemberEntity } from './crew/crew-member.entity';
import { CrewHandlers } from './crew/crew.handlers';
import { CrewQueries } from './crew/crew.queries';
import { SeaServiceQueries } from './crew/sea-service.queries';
import { CrewDocumentEntity } from './documents/crew-document.entity';
import { CrewDocumentHandlers } from './documents/crew-documents.handlers';
import { CrewDocumentQueries } from './documents/crew-documents.queries';
import { MatrixQueries } from './documents/matrix.queries';
import { jobControllers, jobEntities } from './jobs';
import { Marine1790000000007 } from './migrations/1790000000007-marine';
import { Jobs1790000000017 } from './migrations/1790000000017-jobs';
import { DraftingHandlers } from './permits/drafting.handlers';
import { PermitTypeHandlers } from './permits/permit-types.handlers';
import { PermitEntity, PermitTypeEntity } from './permits/permit.entity';
import { PermitQueries } from './permits/permits.queries';
import { WorkingHandlers } from './permits/working.handlers';
import { ReadinessQueries } from './readiness/readiness.queries';
import { CrewComplianceReport } from './reports/crew-compliance.report';
import { FuelReport } from './reports/fuel.report';
import { JobMarginReport } from './reports/job-margin.report';
import { UtilisationReport } from './reports/utilisation.report';
import { RecordingHandlers } from './rest/recording.handlers';
import { RestDayEntity } from './rest/rest-day.entity';
import { RestHourQueries } from './rest/rest-hours.queries';
import { MarineRulesEntity } from './rules/marine-rules.entity';
import { MarineRuleHandlers } from './rules/marine-rules.handlers';
import { CertificateTypeEntity, RankEntity, RequirementEntity } from './rules/qualification.entities';
import { fleetWide, QualificationHandlers } from './rules/qualifications.handlers';
import { RequirementHandlers } from './rules/requirements.handlers';
import { NamesListener } from './vessels/names.listener';
import { VesselImportHandlers } from './vessels/vessel-import.handlers';
import { VesselEntity } from './vessels/vessel.entity';
import { VesselHandlers } from './vessels/vessels.handlers';
import { VesselQueries } from './vessels/vessels.queries';

export const marine: ServiceDefinition = {
  name: 'marine',
  entities: [
    MarineRulesEntity,
    RankEntity,
    CertificateTypeEntity,
    RequirementEntity,
    VesselEntity,
    ShipCertificateTypeEntity,
    ShipCertificateEntity,
    CrewMemberEntity,
    CrewDocumentEntity,
    AssignmentEntity,
    RestDayEntity,
    PermitTypeEntity,
    PermitEntity,
    ...jobEntities,
  ],
  migrations: [Marine1790000000007, Jobs1790000000017],
  controllers: [
    NamesListener,
    MarineRuleHandlers,
    QualificationHandlers,
    masterHandlers(ranks, RankEntity, fleetWide),
    masterHandlers(certificateTypes, CertificateTypeEntity, fleetWide),
    masterHandlers(shipCertificateTypes, ShipCertificateTypeEntity, fleetWide),
    RequirementHandlers,
    VesselHandlers,
    VesselImportHandlers,
    VesselQueries,
    ShipCertificateHandlers,
    ShipCertificateImportHandlers,
    ShipCertificateQueries,
    CrewHandlers,
    CrewQueries,
    SeaServiceQueries,
    CrewDocumentHandlers,
    CrewDocumentQueries,
    MatrixQueries,
    PlanningHandlers,
    SigningHandlers,
    AssignmentQueries,
    DaysAboardQueries,
    RecordingHandlers,
    RestHourQueries,
    PermitTypeHandlers,
    DraftingHandlers,
    WorkingHandlers,
    PermitQueries,
    ReadinessQueries,
    ComplianceQueries,
    ...jobControllers,
    UtilisationReport,
    FuelReport,
    JobMarginReport,
    CrewComplianceReport,
  ],
};
