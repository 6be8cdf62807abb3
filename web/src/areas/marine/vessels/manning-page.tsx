import { pages, type Vessel, vessels } from '@fairlead/contracts';
import {
  decimalColumn,
  Form,
  FormButtons,
  type LineColumn,
  type LineEditing,
  LineGrid,
  Loaded,
  notify,
  Page,
  Panel,
  TickField,
  useOperationForm,
  useRead,
  useRecordId,
} from '@fairlead/web-kit';
import type { ReactElement } from 'react';
import { RuleField, useRuleOptions } from '../../../shared/marine/pickers';
import { useGoBack } from '../form-start';

const BLANK = { rankId: '', count: '1', certificateTypeId: '' };

const columns: LineColumn[] = [
  { header: 'Post', width: '2fr', cell: (line) => <RuleField of="rank" name={`${line}.rankId`} label="Post" /> },
  {
    header: 'Certificate',
    width: '2fr',
    cell: (line) => (
      <RuleField
        of="crewType"
        name={`${line}.certificateTypeId`}
        label="Certificate"
        none="The usual one of its rank"
      />
    ),
  },
  decimalColumn('count', 'Number', '6rem'),
];

function ManningForm({ vessel }: { vessel: Vessel }): ReactElement {
  const goBack = useGoBack();
  const ranks = useRuleOptions('rank');
  const editing: LineEditing<typeof BLANK> = {
    blank: BLANK,
    pasteHint: 'post, number',
    isBlank: (line) => JSON.stringify(line) === JSON.stringify(BLANK),
    fromPasted: (rows) =>
      Promise.resolve(
        rows.map(([post = '', count = '1']) => {
          const rank = ranks.find(({ label }) => label.toLowerCase() === post.toLowerCase());
          return { ...BLANK, rankId: rank?.value ?? '', count };
        }),
      ),
  };
  const posts = vessel.posts.map((post) => ({
    rankId: post.rankId,
    count: String(post.count),
    certificateTypeId: post.certificateTypeId ?? '',
  }));
  const form = useOperationForm({
    operation: vessels.setManning,
    edits: true,
    record: vessel,
    values: { posts: posts.length > 0 ? posts : [BLANK], unmanned: vessel.unmanned },
    toInput: (values) => ({
      ...values,
      posts: values.posts.slice(0, values.posts.findLastIndex(({ rankId }) => rankId) + 1),
    }),
    onDone: () => {
      notify('Safe manning saved');
      goBack(pages.vessel(vessel.id));
    },
  });
  return (
    <Form form={form}>
      <Panel flush>
        <LineGrid name="posts" noun="post" columns={columns} editing={editing} />
      </Panel>
      <TickField name="unmanned" label="She is unmanned" hint="As a dumb barge is. She then needs no posts." />
      <FormButtons submit="Save the table" />
    </Form>
  );
}

export function ManningPage(): ReactElement {
  const id = useRecordId();
  const query = useRead(vessels.get, { id });
  return (
    <Page
      title="Safe manning"
      summary="The least crew with which she may sail, as on her safe manning document. A higher rank may fill a lower post, with that post's competency."
      back={{ to: pages.vessel(id), label: query.currentData?.name ?? 'Vessel' }}
    >
      <Loaded query={query}>{(vessel) => <ManningForm vessel={vessel} />}</Loaded>
    </Page>
  );
}
