import { Box, Image, SimpleGrid, Skeleton, Stack } from '@chakra-ui/react';
import { type DocumentRow, documents, pages } from '@fairlead/contracts';
import { Loaded, Muted, notify, Panel, UnsentMark, UploadArea, useMay, useRead } from '@fairlead/web-kit';
import type { ReactElement, ReactNode } from 'react';
import { Link } from 'react-router';

const SHOWN = 12;

function Photo({ photo: { id, title, fileVersion } }: { photo: DocumentRow }): ReactElement {
  const url = useRead(documents.link, { id, fileVersion, preview: true }).data?.url;
  return (
    <Skeleton
      position="relative"
      loading={!url}
      aspectRatio="landscape"
      rounded="l2"
      overflow="hidden"
      borderWidth="1px"
    >
      <Link to={pages.document(id)}>
        <Image src={url} alt={title} w="full" h="full" loading="lazy" />
      </Link>
      <Box position="absolute" bottom="1" bg="bg.panel" rounded="l1">
        <UnsentMark of={id} />
      </Box>
    </Skeleton>
  );
}

export function PhotoUpload({ recordId }: { recordId: string }): ReactElement {
  return (
    <UploadArea
      multiple
      operation={documents.create}
      inputFor={({ name }) => ({ fileName: name, recordId, category: 'photo' as const })}
      onDone={({ title }) => notify(`${title} is attached`)}
    />
  );
}

/** The photos of a record. With `prompt`, which says what to photograph, more can be added. */
export function Photos({ recordId, prompt }: { recordId: string; prompt?: string }): ReactNode {
  const may = useMay();
  const query = useRead(
    documents.list,
    may('document.read') ? { recordId, category: 'photo', limit: SHOWN } : undefined,
  );
  const takesMore = prompt !== undefined && may('document.write');
  if (!may('document.read') || (!takesMore && !query.data?.total)) return null;

  return (
    <Panel title="Photos">
      <Stack gap="3">
        <Loaded query={query}>
          {({ items }) =>
            items.length === 0 ? (
              <Muted>{prompt}</Muted>
            ) : (
              <SimpleGrid columns={{ base: 2, md: 4 }} gap="2">
                {items.map((photo) => (
                  <Photo key={photo.id} photo={photo} />
                ))}
              </SimpleGrid>
            )
          }
        </Loaded>
        {takesMore && <PhotoUpload recordId={recordId} />}
      </Stack>
    </Panel>
  );
}
