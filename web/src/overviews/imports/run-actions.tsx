import { Flex } from '@chakra-ui/react';
import type { ImportKind, ImportRun, Permission } from '@fairlead/contracts';
import { ErrorsButton, RowsToMendButton, useMay, VerbButton } from '@fairlead/web-kit';
import type { ReactElement } from 'react';

const CONSEQUENCE =
  'The records that it added are removed, and those that it changed get their old values back. ' +
  'If any of them has been used or changed since, nothing is undone.';

export function RunActions({ run, kind }: { run: ImportRun; kind: ImportKind }): ReactElement {
  const may = useMay();
  return (
    <Flex gap="2" wrap="wrap" justify={{ lg: 'end' }} ms={{ lg: 'auto' }}>
      {run.hasErrors && run.status === 'refused' && <ErrorsButton size="xs" kind={kind} runId={run.id} />}
      {run.hasRowsToMend && <RowsToMendButton size="xs" kind={kind} runId={run.id} />}
      {kind.undo && run.undo === 'possible' && may(kind.undo.access as Permission) && (
        <VerbButton
          size="xs"
          operation={kind.undo}
          record={{ id: run.id }}
          label="Undo"
          done="The import is being undone"
          confirm={{ title: `Undo this import of ${kind.title.toLowerCase()}?`, consequence: CONSEQUENCE }}
        />
      )}
    </Flex>
  );
}
