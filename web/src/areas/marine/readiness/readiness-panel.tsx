import { Box, Flex, Heading, HStack, Span, Stack, Text } from '@chakra-ui/react';
import { BOARD_DAYS, plainDate, readiness } from '@fairlead/contracts';
import { addDays, DayInput, type Days, Loaded, Panel, useRead, useToday } from '@fairlead/web-kit';
import type { ReactElement } from 'react';
import { useSearchParams } from 'react-router';
import { MonthScale } from '../month-scale';
import { DayStrip } from './day-strip';
import { ReadinessAge, ReadinessBadge } from './readiness-badge';
import { Reasons } from './reasons';

/** The range is in the address, so it is still there on coming back from a remedy. */
function useRange(): [Days, (bound: keyof Days, date: string) => void] {
  const [search, setSearch] = useSearchParams();
  const today = useToday();
  const from = plainDate.safeParse(search.get('from')).data ?? today;
  const range = { from, to: plainDate.safeParse(search.get('to')).data ?? addDays(from, BOARD_DAYS - 1) };
  function setBound(bound: keyof Days, date: string): void {
    setSearch({ ...range, [bound]: date }, { replace: true });
  }
  return [range, setBound];
}

export function ReadinessPanel({ vesselId }: { vesselId: string }): ReactElement {
  const [range, setBound] = useRange();
  const query = useRead(readiness.ofVessel, { id: vesselId, ...range });
  const shown = query.currentData;
  const bound = (name: keyof Days, label: string): ReactElement => (
    <DayInput label={label} value={range[name]} onChange={(date) => setBound(name, date)} />
  );
  return (
    <Panel>
      <Stack gap="4">
        <Flex justify="space-between" align="center" gap="3" wrap="wrap">
          <HStack gap="3">
            <Heading as="h2" size="md">
              May she sail?
            </Heading>
            {shown && <ReadinessBadge range={shown} notReady={shown.reasons} />}
          </HStack>
          <HStack gap="1.5">
            {bound('from', 'From')}
            <Span color="fg.muted">to</Span>
            {bound('to', 'To')}
          </HStack>
        </Flex>
        <Loaded query={query}>
          {(answer) => (
            <>
              <Box>
                <MonthScale range={answer} />
                <DayStrip range={answer} notReady={answer.reasons} />
              </Box>
              {answer.ready && (
                <Text color="fg.muted">
                  On each of these days her certificates, manning, crew documents, insurance, fitness certificates and
                  critical equipment are in order.
                </Text>
              )}
              {answer.checkedAt && (
                <Text color="fg.muted">
                  <ReadinessAge readiness={answer} />
                </Text>
              )}
              <Reasons reasons={answer.reasons} warnings={answer.warnings} />
            </>
          )}
        </Loaded>
      </Stack>
    </Panel>
  );
}
