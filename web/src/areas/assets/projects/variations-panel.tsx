import { HStack } from '@chakra-ui/react';
import { inWords, type Project, projects, type Variation } from '@fairlead/contracts';
import {
  type Column,
  DialogButton,
  Facts,
  Form,
  FormButtons,
  Money,
  NoRows,
  NoteField,
  Panel,
  RowsTable,
  Status,
  Subline,
  type Tone,
  useOperationForm,
  useProfile,
} from '@fairlead/web-kit';
import type { ReactElement, ReactNode } from 'react';
import { VariationForm } from './work-forms';

const TONES: Record<Variation['status'], Tone> = { pending: 'waiting', approved: 'good', rejected: 'bad' };

function DecisionForm({
  id,
  variation,
  onDone,
}: {
  id: string;
  variation: Variation;
  onDone: () => void;
}): ReactElement {
  const form = useOperationForm({
    operation: projects.approveVariation,
    values: { id, variationId: variation.id, reason: '' },
    toInput: (values) => ({ ...values, comment: values.reason }),
    fieldOf: (path) => path.replace('comment', 'reason'),
    alternative: { label: 'Reject', operation: projects.rejectVariation, onDone },
    onDone,
  });
  return (
    <Form form={form} guarded={false}>
      <Facts
        facts={{ 'Extra cost': <Money amount={variation.amount} />, 'Asked by': variation.askedBy.name }}
        note={variation.description}
      />
      <NoteField name="reason" label="Comment" hint="Needed to reject it." />
      <FormButtons submit="Approve" />
    </Form>
  );
}

export function VariationsPanel({ project }: { project: Project }): ReactNode {
  const { id: userId } = useProfile();
  const { id, number, variations, actions } = project;
  const mayAsk = actions.includes('ask-variation');
  if (variations.length === 0 && !mayAsk) return null;

  const columns: Column<Variation>[] = [
    {
      header: 'Variation',
      cell: ({ title, askedBy, decidedBy, status, comment }) => (
        <>
          {title}
          <Subline>
            {[`Asked by ${askedBy.name}`, decidedBy && `${status} by ${decidedBy.name}`, comment]
              .filter(Boolean)
              .join(', ')}
          </Subline>
        </>
      ),
    },
    { header: 'Extra cost', align: 'end', cell: ({ amount }) => <Money amount={amount} /> },
    {
      header: 'Status',
      cell: (variation) => (
        <HStack wrap="wrap" justify="space-between">
          <Status tone={TONES[variation.status]}>{inWords(variation.status)}</Status>
          <DialogButton
            label="Decide"
            title={variation.title}
            offered={
              actions.includes('decide-variation') && variation.status === 'pending' && variation.askedBy.id !== userId
            }
          >
            {(close) => <DecisionForm id={id} variation={variation} onDone={close} />}
          </DialogButton>
        </HStack>
      ),
    },
  ];
  const action = (
    <DialogButton label="New variation" title={`Extra work on ${number}`} offered={mayAsk}>
      {(close) => <VariationForm project={project} onDone={close} />}
    </DialogButton>
  );
  return (
    <Panel flush title="Variations" action={action}>
      {variations.length > 0 ? (
        <RowsTable label="Variations" rows={variations} columns={columns} />
      ) : (
        <NoRows>No extra work has been asked for.</NoRows>
      )}
    </Panel>
  );
}
