import { Box, Button, HStack, Span, Stack, Text } from '@chakra-ui/react';
import { type AuditEntry, inWords, timeline } from '@fairlead/contracts';
import {
  Form,
  FormButtons,
  Loaded,
  Moment,
  Muted,
  NoteField,
  Panel,
  RecordLink,
  useMay,
  useOperationForm,
  useRead,
} from '@fairlead/web-kit';
import { CircleDot, MessageSquare, Paperclip } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { actorOf, Changes } from './changes';

const PAGE_SIZE = 15;

/** These set every field at once, as a record's first entry does, and the page above shows the same. */
const BEGINNINGS = ['created', 'posted', 'uploaded'];
export function Timeline({ id }: { id: string }): ReactElement {
  const [sent, setSent] = useState(0);
  return (
    <Panel title="Timeline">
      <Stack gap="4">
        {useMay()('comment.write') && <CommentForm key={sent} id={id} onDone={() => setSent(sent + 1)} />}
        <Entries id={id} />
      </Stack>
    </Panel>
  );
}

function CommentForm({ id, onDone }: { id: string; onDone: () => void }): ReactElement {
  const form = useOperationForm({
    operation: timeline.comment,
    values: { text: '' },
    toInput: ({ text }) => ({ id, text: text || ' ' }),
    onDone,
  });
  return (
    <Form form={form} guarded={false}>
      <NoteField name="text" label="Comment" />
      {form.hasUnsaved && <FormButtons submit="Post comment" />}
    </Form>
  );
}

/** One page, and on request those before it. */
function Entries({ id, cursor }: { id: string; cursor?: string }): ReactElement {
  const query = useRead(timeline.list, { id, cursor, limit: PAGE_SIZE });
  const [showsOlder, setShowsOlder] = useState(false);
  if (query.problem?.status === 404) return <Muted>Its history is still being written.</Muted>;

  return (
    <Loaded query={query}>
      {({ items, nextCursor }) => (
        <>
          <Stack as="ol" gap="3">
            {items.map((entry) => (
              <Entry
                key={entry.id}
                entry={entry}
                isOwn={entry.recordId === id}
                isFirst={!nextCursor && entry === items.at(-1)}
              />
            ))}
          </Stack>
          {nextCursor &&
            (showsOlder ? (
              <Entries id={id} cursor={nextCursor} />
            ) : (
              <Button variant="outline" size="xs" alignSelf="start" onClick={() => setShowsOlder(true)}>
                Show older
              </Button>
            ))}
        </>
      )}
    </Loaded>
  );
}

interface EntryProps {
  entry: AuditEntry;
  isOwn: boolean;
  isFirst: boolean;
}

function Entry({ entry, isOwn, isFirst }: EntryProps): ReactElement {
  const { action, at, changes, page, recordLabel } = entry;
  const isComment = action === 'commented';
  const Icon = isComment ? MessageSquare : isOwn ? CircleDot : Paperclip;
  return (
    <HStack as="li" align="start" gap="2.5">
      <Box color={isComment ? 'sea.fg' : 'fg.muted'} mt="1">
        <Icon size={14} />
      </Box>
      <Box flex="1" minW="0" overflowWrap="anywhere">
        <HStack justify="space-between" align="baseline" wrap="wrap" rowGap="0">
          <Box>
            <Span fontWeight="medium">{inWords(action)}</Span>{' '}
            {!isOwn && page && (
              <RecordLink quiet to={page}>
                {recordLabel}
              </RecordLink>
            )}{' '}
            <Muted>by {actorOf(entry)}</Muted>
          </Box>
          <Span color="fg.muted" fontSize="xs">
            <Moment at={at} />
          </Span>
        </HStack>
        {isComment ? (
          <Text mt="1" px="3" py="2" bg="bg.subtle" rounded="l2" whiteSpace="pre-line">
            {changes[0]?.to}
          </Text>
        ) : (
          <Changes changes={changes} shown={isFirst || BEGINNINGS.includes(action) ? 0 : 4} />
        )}
      </Box>
    </HStack>
  );
}
