import { type ButtonProps, HStack } from '@chakra-ui/react';
import { pages, type SafetyReport } from '@fairlead/contracts';
import { NewButton, Status } from '@fairlead/web-kit';
import type { ReactElement } from 'react';
import { SafetyStatus } from '../../../../shared/safety/safety-parts';

export function NewReportButton(look: Pick<ButtonProps, 'variant'>): ReactElement {
  return (
    <NewButton needs="safety-report.file" {...look} to={pages.safetyReport('new')}>
      File a report
    </NewButton>
  );
}

export function ReportState({ report: { status, serious } }: { report: SafetyReport }): ReactElement {
  return (
    <HStack gap="1" wrap="wrap">
      <SafetyStatus status={status} />
      {serious && status === 'open' && <Status tone="bad">Serious</Status>}
    </HStack>
  );
}
