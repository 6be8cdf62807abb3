import { Box, Grid, Span, Stack, Text } from '@chakra-ui/react';
import { factsOfService, inWords, type LoggedDay, partInWords, type WorkStatement } from '@fairlead/contracts';
import { formatQuantity, Subline } from '@fairlead/web-kit';
import { Fragment, type ReactElement, type ReactNode } from 'react';

function linesOf({ activities, quantities, fuelBurnt, remarks }: LoggedDay): [string, ReactNode][] {
  const lines: [string, ReactNode][] = [
    ...activities.map(({ from, to, activity, remark }): [string, ReactNode] => [
      `${from}–${to}`,
      <>
        {inWords(activity)}
        {remark && <Subline>{remark}</Subline>}
      </>,
    ]),
    ...quantities.map(({ name, quantity, unit }): [string, ReactNode] => [
      name,
      `${formatQuantity(quantity)} ${unit ?? ''}`,
    ]),
    ['Fuel burnt', fuelBurnt && `${formatQuantity(fuelBurnt)} L`],
    ['Remarks', remarks],
  ];
  return lines.filter(([, value]) => value !== null);
}

/** All that a signature is bound to. */
export function StatementView({ statement: { parts } }: { statement: WorkStatement }): ReactElement {
  return (
    <Stack gap="0" borderWidth="1px" rounded="l2" divideY="1px" bg="bg.subtle">
      {parts.map((part, at) => (
        <Box key={at} px="3" py="2">
          <Text fontWeight="medium">{partInWords(part)}</Text>
          {(part.kind === 'day' || part.kind === 'service') && (
            <Grid templateColumns="minmax(6.5rem, auto) minmax(0, 1fr)" columnGap="3" rowGap="0.5" mt="1">
              {(part.kind === 'day' ? linesOf(part) : factsOfService(part)).map(([label, value], line) => (
                <Fragment key={line}>
                  <Span color="fg.muted" fontVariantNumeric="tabular-nums">
                    {label}
                  </Span>
                  <Span whiteSpace="pre-line" overflowWrap="anywhere">
                    {value}
                  </Span>
                </Fragment>
              ))}
            </Grid>
          )}
        </Box>
      ))}
    </Stack>
  );
}
