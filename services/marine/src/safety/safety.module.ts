import { drillKinds, formTemplates } from '@fairlead/contracts';
import { DatabaseModule, masterHandlers } from '@fairlead/service-kit';
import { Module } from '@nestjs/common';
import { fleetWide } from '../rules/fleet-wide';
import { AuditImportHandlers } from './audits/audit-import.handlers';
import { AuditEntity } from './audits/audit.entity';
import { AuditHandlers } from './audits/audits.handlers';
import { AuditQueries } from './audits/audits.queries';
import { DrillKindHandlers } from './drills/drill-kinds.handlers';
import { DrillEntity, DrillKindEntity } from './drills/drill.entity';
import { DrillHandlers } from './drills/drills.handlers';
import { DrillQueries } from './drills/drills.queries';
import { ClosingHandlers } from './findings/closing.handlers';
import { ConditionsOfClassHandlers } from './findings/conditions-of-class.handlers';
import { FindingImportHandlers } from './findings/finding-import.handlers';
import { FindingWorkHandlers } from './findings/finding-work.handlers';
import { FindingEntity } from './findings/finding.entity';
import { FindingHandlers } from './findings/findings.handlers';
import { FindingQueries } from './findings/findings.queries';
import { FilledFormQueries } from './forms/filled-forms.queries';
import { FillingHandlers } from './forms/filling.handlers';
import { FormImportHandlers } from './forms/form-import.handlers';
import { FilledFormEntity, FormEntity } from './forms/form.entity';
import { FormHandlers } from './forms/forms.handlers';
import { ManualImportHandlers } from './manual/manual-import.handlers';
import { AcknowledgementEntity, ManualEntity } from './manual/manual.entity';
import { ManualHandlers } from './manual/manual.handlers';
import { ManualQueries } from './manual/manual.queries';
import { ReaderHandlers } from './manual/readers.handlers';
import { Safety1790000000600 } from './migrations/1790000000600-safety';
import { SafetyDefaults1790000000601 } from './migrations/1790000000601-safety-defaults';
import { ManualFile1790000000602 } from './migrations/1790000000602-manual-file';
import { ReportImportHandlers } from './reports/report-import.handlers';
import { LessonEntity, ReportEntity } from './reports/report.entity';
import { ReportHandlers } from './reports/reports.handlers';
import { ReportQueries } from './reports/reports.queries';
import { RiskImportHandlers } from './risks/risk-import.handlers';
import { RiskEntity } from './risks/risk.entity';
import { RiskHandlers } from './risks/risks.handlers';
import { RiskQueries } from './risks/risks.queries';
import { SafetyFigures } from './safety-figures.report';

@Module({
  imports: [
    DatabaseModule.forFeature({
      entities: [
        FindingEntity,
        ReportEntity,
        LessonEntity,
        DrillKindEntity,
        DrillEntity,
        FormEntity,
        FilledFormEntity,
        AuditEntity,
        RiskEntity,
        ManualEntity,
        AcknowledgementEntity,
      ],
      migrations: [Safety1790000000600, SafetyDefaults1790000000601, ManualFile1790000000602],
    }),
  ],
  controllers: [
    FindingHandlers,
    ClosingHandlers,
    FindingWorkHandlers,
    FindingImportHandlers,
    FindingQueries,
    ConditionsOfClassHandlers,
    ReportHandlers,
    ReportImportHandlers,
    ReportQueries,
    DrillKindHandlers,
    masterHandlers(drillKinds, DrillKindEntity, fleetWide),
    DrillHandlers,
    DrillQueries,
    FormHandlers,
    FormImportHandlers,
    masterHandlers(formTemplates, FormEntity, { ...fleetWide, alsoShown: ({ hasChanges }) => ({ hasChanges }) }),
    FillingHandlers,
    FilledFormQueries,
    AuditHandlers,
    AuditImportHandlers,
    AuditQueries,
    RiskHandlers,
    RiskImportHandlers,
    RiskQueries,
    ManualHandlers,
    ManualImportHandlers,
    ManualQueries,
    ReaderHandlers,
    SafetyFigures,
  ],
})
export class SafetyModule {}
