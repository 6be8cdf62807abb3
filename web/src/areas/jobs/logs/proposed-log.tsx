import { Button, Span, Stack, Text } from '@chakra-ui/react';
import { inWords, logChecks, type ProposedActivity } from '@fairlead/contracts';
import { DialogButton, Muted, useRead } from '@fairlead/web-kit';
import type { ReactElement } from 'react';
import { useFormContext } from 'react-hook-form';
import type { ActivityLine, LogValues } from './log-values';

function toLine({ to, activity, jobId, remark }: ProposedActivity): ActivityLine {
  return { to, activity, jobId: jobId ?? '', remark: remark ?? '' };
}

/** It only fills in the form. The master reads it, corrects it and submits it as her own. */
export function ProposedLog({ assetId, date }: { assetId: string; date: string }): ReactElement {
  const { setValue } = useFormContext<LogValues>();
  const proposed = useRead(logChecks.propose, { id: assetId, date }).currentData?.activities ?? [];

  function fillIn(): void {
    setValue('startsAt', proposed[0]?.from ?? '00:00', { shouldDirty: true });
    setValue('activities', proposed.map(toLine), { shouldDirty: true });
  }

  return (
    <DialogButton
      label="Fill in from her track"
      title="Her track proposes"
      variant="solid"
      offered={proposed.length > 0}
    >
      {(close) => (
        <Stack gap="4">
          <Stack gap="1">
            {proposed.map(({ from, to, activity, remark }) => (
              <Text key={from}>
                <Span color="fg.muted" fontVariantNumeric="tabular-nums" me="2">{`${from}–${to}`}</Span>
                {[inWords(activity), remark].filter(Boolean).join(', ')}
              </Text>
            ))}
          </Stack>
          <Muted>These replace the activities in the form. You can correct them before you submit the log.</Muted>
          <Button
            onClick={() => {
              fillIn();
              close();
            }}
          >
            Use these
          </Button>
        </Stack>
      )}
    </DialogButton>
  );
}
