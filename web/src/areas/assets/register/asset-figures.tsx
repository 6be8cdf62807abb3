import { Box, Stack } from '@chakra-ui/react';
import { assetStanding, type Reliability } from '@fairlead/contracts';
import {
  Callout,
  Facts,
  formatQuantity,
  Loaded,
  Muted,
  Panel,
  Quantity,
  RecordLink,
  Sums,
  useRead,
} from '@fairlead/web-kit';
import type { ReactElement, ReactNode } from 'react';
import { CostLink } from '../../../shared/reports/cost-links';

export function Findings({ id }: { id: string }): ReactNode {
  const findings = useRead(assetStanding.findings, { id }).currentData?.findings ?? [];
  if (findings.length === 0) return null;
  return (
    <Callout status="warning" title="Needs attention">
      <Stack as="ul" gap="1">
        {findings.map(({ message, page }) => (
          <Box as="li" key={message + page} minH="6">
            <RecordLink quiet underlined to={page}>
              {message}
            </RecordLink>
          </Box>
        ))}
      </Stack>
    </Callout>
  );
}

function ReliabilityFacts({ figures }: { figures: Reliability }): ReactElement {
  const { due, completion, compliance, failures, downtimeHours, mtbfHours, mttrHours, metered } = figures;
  const share = (percentage: string | null): ReactNode =>
    percentage ? `${formatQuantity(percentage)}% of ${due}` : <Muted>Nothing was due</Muted>;
  return (
    <Facts
      narrow
      facts={{
        Completed: share(completion),
        'Done in time': share(compliance),
        Failures: String(failures),
        Downtime: <Quantity value={downtimeHours} unit="h" />,
        MTBF: mtbfHours ? <Quantity value={mtbfHours} unit={metered ? 'h run' : 'h'} /> : <Muted>–</Muted>,
        MTTR: mttrHours ? <Quantity value={mttrHours} unit="h" /> : <Muted>No repair</Muted>,
      }}
    />
  );
}

/** Both count the asset with all that is under it. */
export function AssetFigures({ id }: { id: string }): ReactElement {
  const query = useRead(assetStanding.figures, { id });
  return (
    <>
      <Panel
        flush
        title="Cost to date"
        action={<RecordLink to={`/dashboard/inventory/issues?assetId=${id}`}>Issues</RecordLink>}
      >
        <Loaded query={query}>
          {({ cost }) => (
            <Sums
              wide
              sums={{
                Labour: <CostLink amount={cost.labour} of={{ withinId: id, kind: 'labour' }} />,
                Parts: <CostLink amount={cost.parts} of={{ withinId: id, kind: 'parts' }} />,
                'Services ordered': <CostLink amount={cost.services} of={{ withinId: id, kind: 'services' }} />,
                'Other outside cost': <CostLink amount={cost.outside} of={{ withinId: id, kind: 'outside' }} />,
                Total: <CostLink amount={cost.total} of={{ withinId: id, heading: 'maintenance' }} />,
              }}
            />
          )}
        </Loaded>
      </Panel>
      <Panel title="Last twelve months">
        <Loaded query={query}>{({ reliability }) => <ReliabilityFacts figures={reliability} />}</Loaded>
      </Panel>
    </>
  );
}
