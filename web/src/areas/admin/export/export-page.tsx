import { Box, Progress, Stack, Text } from '@chakra-ui/react';
import { type CompanyExport, companyExports, EXPORT_KEPT_HOURS } from '@fairlead/contracts';
import {
  Callout,
  Facts,
  formatBytes,
  formatQuantity,
  Loaded,
  Moment,
  Page,
  Panel,
  saveFrom,
  useMay,
  useRead,
  VerbButton,
} from '@fairlead/web-kit';
import type { ReactElement, ReactNode } from 'react';

function Running({ made: { done, total } }: { made: CompanyExport }): ReactElement {
  return (
    <Progress.Root value={(100 * done) / total} size="sm">
      <Progress.Label mb="2">
        {done < total - 1 ? 'Reading the records' : 'Packing the files'}. You can leave this page and come back.
      </Progress.Label>
      <Progress.Track aria-label="Exporting">
        <Progress.Range />
      </Progress.Track>
    </Progress.Root>
  );
}

function Ready({ made: { id, startedAt, expiresAt, contents } }: { made: CompanyExport }): ReactNode {
  if (!contents || !expiresAt) return null;
  const { rows, tables, files, missingFiles, bytes } = contents;
  return (
    <Stack gap="4">
      <Facts
        facts={{
          Taken: <Moment at={startedAt} />,
          Rows: `${formatQuantity(rows)} in ${tables} tables`,
          Files: formatQuantity(files),
          Size: formatBytes(bytes),
          'Kept until': <Moment at={expiresAt} />,
        }}
      />
      {missingFiles > 0 && (
        <Callout status="warning" title={`Files missing from the file store: ${formatQuantity(missingFiles)}`}>
          The export's contents.csv names them. Tell whoever runs Fairlead.
        </Callout>
      )}
      <Box>
        <VerbButton
          operation={companyExports.link}
          record={{ id }}
          label="Download"
          variant="solid"
          done="The download has begun"
          onDone={({ url }) => saveFrom(url)}
        />
      </Box>
    </Stack>
  );
}

function Latest({ made }: { made: CompanyExport | null }): ReactElement {
  switch (made?.status) {
    case 'running':
      return <Running made={made} />;
    case 'ready':
      return <Ready made={made} />;
    case 'failed':
      return (
        <Callout status="error" title="The export did not finish">
          {made.failure}
        </Callout>
      );
    default:
      return <Text color="fg.muted">You have no export waiting. One is kept for {EXPORT_KEPT_HOURS} hours.</Text>;
  }
}

/** How do I get all of our data out? */
export function ExportPage(): ReactElement {
  const latest = useRead(companyExports.latest, {});
  const status = latest.currentData?.export?.status;
  const mayStart = useMay()('company.export') && latest.currentData && status !== 'running';
  const start = mayStart && (
    <VerbButton
      operation={companyExports.start}
      record={{}}
      label={status === 'ready' ? 'Export again' : 'Export everything'}
      variant={status === 'ready' ? 'outline' : 'solid'}
      done="The export has begun"
    />
  );
  return (
    <Page
      title="Export everything"
      summary="The whole company as one zip, which needs no Fairlead to be read."
      actions={start}
    >
      <Panel title="Your latest export">
        <Loaded query={latest}>{({ export: made }) => <Latest made={made} />}</Loaded>
      </Panel>
      <Panel title="What it holds">
        <Stack gap="2" maxW="prose">
          <Text>
            A CSV file for each kind of record and its lines, the stock ledger, the journal, readings and the audit
            trail, and every version of every document.
          </Text>
          <Text>It holds the crew's personal and medical details, so keep it safe. It holds no passwords or keys.</Text>
        </Stack>
      </Panel>
    </Page>
  );
}
