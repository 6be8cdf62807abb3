import { Box, Button, Flex, HStack, Text } from '@chakra-ui/react';
import { type ImportRun, pages, type Permission } from '@fairlead/contracts';
import { Empty, ImportDialog, LinkButton, Moment, Page, Panel, TemplateButtons, useMay } from '@fairlead/web-kit';
import { FileSpreadsheet, History, Paperclip, Upload } from 'lucide-react';
import type { ReactElement } from 'react';
import { useSearchParams } from 'react-router';
import { KindTitle } from './kind-title';
import { type Entry, steps } from './moving-in';
import { RunStatus } from './run-status';
import { useHistory } from './use-history';

function KindRow({ entry, last, onOpen }: { entry: Entry; last?: ImportRun; onOpen: () => void }): ReactElement {
  const { kind, summary } = entry;
  return (
    <Flex
      as="li"
      px="4"
      py="2"
      columnGap="4"
      rowGap="1"
      align="center"
      wrap="wrap"
      borderColor="border.muted"
      _notFirst={{ borderTopWidth: '1px' }}
    >
      <Flex flex="1 1 16rem" columnGap="4" direction={{ base: 'column', lg: 'row' }}>
        <Box w={{ lg: '44' }} flexShrink="0" fontWeight="medium">
          <KindTitle entry={entry} />
        </Box>
        <Text color="fg.muted">{summary}</Text>
      </Flex>
      {last && (
        <HStack color="fg.muted" fontSize="xs">
          <RunStatus run={last} /> <Moment at={last.startedAt} />
        </HStack>
      )}
      <HStack gap="1" ms="auto">
        <TemplateButtons kind={kind} brief />
        <Button size="xs" variant="outline" aria-label={`Columns and import: ${kind.title}`} onClick={onOpen}>
          <Upload /> Columns and import
        </Button>
      </HStack>
    </Flex>
  );
}

/** Answers "what do we bring in next?". */
export function TemplatesPage(): ReactElement {
  const may = useMay();
  const { runs } = useHistory();
  const [search, setSearch] = useSearchParams();
  const own = steps
    .map((step) => ({ ...step, entries: step.entries.filter(({ kind }) => may(kind.upload.access as Permission)) }))
    .filter(({ entries }) => entries.length > 0);
  const opened = own.flatMap(({ entries }) => entries).find(({ kind }) => kind.name === search.get('kind'));
  const open = (kind?: string): void => setSearch(kind ? { kind } : {}, { preventScrollReset: true });

  return (
    <Page
      title="CSV templates"
      summary="Move in from the top down. Fill in a template, or import the files that you have and match their columns."
      actions={
        <>
          {may('document.write') && (
            <LinkButton variant="outline" to={`${pages.imports}/files`}>
              <Paperclip /> Attach files
            </LinkButton>
          )}
          <LinkButton variant="outline" to={`${pages.imports}/history`}>
            <History /> History
          </LinkButton>
        </>
      }
    >
      {own.map(({ title, entries }, at) => (
        <Panel key={title} flush title={`${at + 1}. ${title}`}>
          <ul>
            {entries.map((entry) => (
              <KindRow
                key={entry.kind.name}
                entry={entry}
                last={runs.find(({ kind }) => kind === entry.kind.name)}
                onOpen={() => open(entry.kind.name)}
              />
            ))}
          </ul>
        </Panel>
      ))}
      {own.length === 0 && (
        <Panel>
          <Empty icon={FileSpreadsheet} title="Your roles import nothing">
            An import takes the same permission as adding its records by hand.
          </Empty>
        </Panel>
      )}
      {opened && <ImportDialog key={opened.kind.name} kind={opened.kind} onClose={() => open()} />}
    </Page>
  );
}
