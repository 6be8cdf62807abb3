import { filledForms, formTemplates, pages, type Precautions, riskAssessments } from '@fairlead/contracts';
import { Panel, Status, useMay, useRead, withFilters } from '@fairlead/web-kit';
import type { ReactNode } from 'react';
import { TodayRow } from '../routing/today-rows';
import { FilledStatus, SafetyStatus } from './safety-parts';

interface WorkPrecautionsProps {
  work: Precautions & { id: string };
  /** The field by which a form or an assessment names it. */
  as: 'workOrderId' | 'permitId';
  isOpen: boolean;
}

/** The forms and risk assessments of a work order or a permit, and those that it still lacks. */
export function WorkPrecautions({
  work: { id, formId, needsRiskAssessment },
  as,
  isOpen,
}: WorkPrecautionsProps): ReactNode {
  const may = useMay();
  const input = may('safety.read') ? { subjectId: id } : undefined;
  const risks = useRead(riskAssessments.list, input).currentData?.items.filter(({ status }) => status !== 'retired');
  const filled = useRead(filledForms.list, input).currentData?.items.filter(({ status }) => status !== 'withdrawn');
  const form = useRead(formTemplates.get, input && formId ? { id: formId } : undefined).currentData;
  const mayAdd = isOpen && may('safety.write');
  if (!risks || !filled || (!mayAdd && risks.length + filled.length === 0)) return null;

  const needed = <Status tone="bad">Needed</Status>;
  return (
    <Panel flush title="Risks and forms">
      {risks.map((risk) => (
        <TodayRow
          key={risk.id}
          id={risk.id}
          title={risk.title}
          detail={risk.number}
          status={<SafetyStatus status={risk.status} />}
          to={pages.riskAssessment(risk.id)}
        />
      ))}
      {filled.map((each) => (
        <TodayRow
          key={each.id}
          id={each.id}
          title={each.formName}
          detail={each.number}
          status={<FilledStatus filled={each} />}
          to={pages.filledForm(each.id)}
        />
      ))}
      {mayAdd && risks.length === 0 && (
        <TodayRow
          title="Assess the risk"
          status={needsRiskAssessment && needed}
          to={withFilters(pages.riskAssessment('new'), { [as]: id })}
        />
      )}
      {mayAdd &&
        (form && !filled.some((each) => each.formId === form.id) ? (
          <TodayRow title={form.name} status={needed} to={withFilters(pages.filledForm('new'), { formId, [as]: id })} />
        ) : (
          <TodayRow title="Fill in a form" to={withFilters(pages.filledForm('new'), { [as]: id })} />
        ))}
    </Panel>
  );
}
