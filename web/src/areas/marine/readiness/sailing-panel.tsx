import { Stack, Text } from '@chakra-ui/react';
import { pages, readiness, type Vessel } from '@fairlead/contracts';
import { Loaded, Panel, RecordLink, useRead, useToday } from '@fairlead/web-kit';
import type { ReactElement } from 'react';
import { ReadinessAge, ReadinessBadge } from './readiness-badge';
import { Reasons } from './reasons';

/** May we sail? */
export function SailingPanel({ vessel }: { vessel: Vessel }): ReactElement {
  const today = useToday();
  const query = useRead(readiness.ofVessel, { id: vessel.id, from: today, to: today });
  const shown = query.currentData;
  return (
    <Panel title="May we sail?" action={shown && <ReadinessBadge range={shown} notReady={shown.reasons} />}>
      <Loaded query={query}>
        {(answer) => (
          <Stack gap="3">
            <Reasons reasons={answer.reasons} warnings={answer.warnings} />
            <Text color="fg.muted">
              {answer.ready && 'Her papers, crew and critical equipment are in order. '}
              <ReadinessAge readiness={answer} />
              <RecordLink underlined to={pages.vessel(vessel.id)}>
                See the days ahead
              </RecordLink>
            </Text>
          </Stack>
        )}
      </Loaded>
    </Panel>
  );
}
