import { Badge, Box, Wrap } from '@chakra-ui/react';
import { DocumentCategory, type DocumentRow, documents, inWords, pages } from '@fairlead/contracts';
import {
  type Column,
  DataTable,
  Empty,
  formatBytes,
  ListBar,
  Moment,
  Page,
  PickerFilter,
  RecordLink,
  SelectFilter,
  useList,
  useMay,
  type View,
  withFilters,
  wordOptions,
} from '@fairlead/web-kit';
import { Files } from 'lucide-react';
import type { ReactElement } from 'react';
import { Link } from 'react-router';
import { DocumentUpload, DownloadButton, Validity } from '../../../shared/records/document-parts';
import { anyRecord } from '../sources';
import { LibraryUpload } from './library-upload';

const views: View[] = [
  { label: 'In use', filters: {} },
  { label: 'Deleted', filters: { deleted: 'true' } },
];

const columns: Column<DocumentRow>[] = [
  {
    header: 'Title',
    sort: 'name',
    cell: ({ title }) => (
      <Box as="span" overflowWrap="anywhere">
        {title}
      </Box>
    ),
  },
  { header: 'Category', from: 'md', cell: ({ category }) => inWords(category) },
  {
    header: 'Tags',
    from: 'xl',
    cell: ({ tags }) => (
      <Wrap gap="1">
        {tags.map((tag) => (
          <Badge asChild key={tag} colorPalette="gray" minH="6" minW="6">
            <Link to={withFilters(pages.documents, { q: tag })}>{tag}</Link>
          </Badge>
        ))}
      </Wrap>
    ),
  },
  {
    header: 'Belongs to',
    from: 'sm',
    cell: ({ recordPage, recordLabel }) =>
      recordPage && (
        <RecordLink quiet to={recordPage}>
          {recordLabel}
        </RecordLink>
      ),
  },
  { header: 'Valid through', cell: ({ expiresOn }) => <Validity expiresOn={expiresOn} /> },
  { header: 'Changed', sort: 'updatedAt', from: 'lg', cell: ({ updatedAt }) => <Moment at={updatedAt} /> },
  { header: 'Size', sort: 'size', from: 'md', align: 'end', cell: ({ size }) => formatBytes(size) },
  {
    header: 'File',
    align: 'end',
    cell: ({ id, fileName, deleted }) => !deleted && <DownloadButton id={id} fileName={fileName} />,
  },
];

/** Where is that paper, and is it still valid? */
export function DocumentsPage(): ReactElement {
  const list = useList(documents.list);
  const { recordId } = list.filters;
  return (
    <Page title="Documents">
      {useMay()('document.write') && (recordId ? <DocumentUpload recordId={recordId} /> : <LibraryUpload />)}
      <ListBar list={list} views={views} searchLabel="Search title, file or tag">
        <SelectFilter list={list} name="category" noun="category" options={wordOptions(DocumentCategory.options)} />
        <PickerFilter
          list={list}
          name="recordId"
          noun="record"
          source={anyRecord}
          chosen={list.query.currentData?.items[0]?.recordLabel ?? undefined}
        />
      </ListBar>
      <DataTable
        list={list}
        columns={columns}
        rowLink={({ id }) => pages.document(id)}
        empty={
          <Empty icon={Files} title="No documents yet">
            Drop a file above, or on the page of the record that it belongs to. Give it an expiry date, and its owner is
            reminded in time.
          </Empty>
        }
      />
    </Page>
  );
}
