import { Button, Span, Text } from '@chakra-ui/react';
import { type UnreadMessage, unreadMessages } from '@fairlead/contracts';
import { type Column, FileButton, Moment, Panel, RowsTable, useRead } from '@fairlead/web-kit';
import { type ReactNode, useState } from 'react';

const SHOWN_AT_ONCE = 5;

const columns: Column<UnreadMessage>[] = [
  { header: 'Arrived', cell: ({ at }) => <Moment seconds at={at} /> },
  { header: 'Why', from: 'sm', cell: ({ reason }) => <Span overflowWrap="anywhere">{reason}</Span> },
  {
    header: 'Message',
    align: 'end',
    cell: ({ id }) => (
      <FileButton size="xs" operation={unreadMessages.file} input={{ id }} fileName={`message-${id}.txt`}>
        Download
      </FileButton>
    ),
  },
];

/** What did it send that never became a reading? */
export function UnreadMessages({ deviceId }: { deviceId: string }): ReactNode {
  const [cursors, setCursors] = useState<string[]>([]);
  const { data } = useRead(unreadMessages.list, { deviceId, limit: SHOWN_AT_ONCE, cursor: cursors.at(-1) });
  if (!data?.items.length) return null;

  const { items, nextCursor } = data;
  const paging = (nextCursor !== null || cursors.length > 0) && (
    <>
      <Button
        size="xs"
        variant="ghost"
        disabled={cursors.length === 0}
        onClick={() => setCursors(cursors.slice(0, -1))}
      >
        Newer
      </Button>
      <Button
        size="xs"
        variant="ghost"
        disabled={!nextCursor}
        onClick={() => nextCursor && setCursors([...cursors, nextCursor])}
      >
        Older
      </Button>
    </>
  );
  return (
    <Panel flush title="Messages kept whole" action={paging}>
      <Text px="4" py="2" color="fg.muted">
        Some part of each could not be stored as a reading. Mend it and send it again, and nothing with a time is stored
        twice.
      </Text>
      <RowsTable label="Messages kept whole" rows={items} columns={columns} />
    </Panel>
  );
}
