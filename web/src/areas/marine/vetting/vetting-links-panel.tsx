import { Box, Flex, HStack, Stack, Text } from '@chakra-ui/react';
import {
  DAYS_OF_VETTING,
  NEEDED_TO_SHARE,
  type Vessel,
  type VettingLink,
  vettingLinks,
  VettingSection,
} from '@fairlead/contracts';
import {
  addDays,
  DialogButton,
  Form,
  FormButtons,
  Loaded,
  NoRows,
  notify,
  Panel,
  Subline,
  TextField,
  TickListField,
  useMay,
  useOperationForm,
  useReadAll,
  useToday,
} from '@fairlead/web-kit';
import type { ReactElement } from 'react';
import { LinkActions, LinkStatus } from '../../../shared/link-parts';
import { vettingSections } from '../../../shared/marine/vetting-sections';
import { Timeline } from '../../../shared/records/timeline';

function ShareForm({ vesselId, close }: { vesselId: string; close: () => void }): ReactElement {
  const may = useMay();
  const options = VettingSection.options
    .filter((section) => may(NEEDED_TO_SHARE[section]))
    .map((value) => ({ value, ...vettingSections[value] }));
  const form = useOperationForm({
    operation: vettingLinks.create,
    values: {
      vesselId,
      sharedWith: '',
      sections: ['particulars', 'certificates'],
      expiresOn: addDays(useToday(), DAYS_OF_VETTING),
    },
    onDone: () => {
      notify('The link is ready to copy');
      close();
    },
  });
  return (
    <Form form={form} guarded={false}>
      <TextField name="sharedWith" label="Who it is for" hint="Anyone who has the link can open it." />
      <TickListField name="sections" label="What they see" options={options} />
      <TextField name="expiresOn" label="It works until" type="date" />
      <FormButtons submit="Make link" />
    </Form>
  );
}

function LinkRow({ link }: { link: VettingLink }): ReactElement {
  const { id, sharedWith, sections } = link;
  return (
    <Flex as="li" px="4" py="3" gap="3" justify="space-between" align="center" wrap="wrap">
      <Box flex="1 1 14rem" overflowWrap="anywhere">
        <Text fontWeight="medium">
          {sharedWith}
          <Subline>{sections.map((section) => vettingSections[section].label).join(', ')}</Subline>
        </Text>
      </Box>
      <LinkStatus link={link} />
      <HStack gap="1">
        <DialogButton label="Visits" title={`The link for ${sharedWith}`}>
          {() => <Timeline id={id} />}
        </DialogButton>
        <LinkActions link={link} revoke={vettingLinks.revoke} />
      </HStack>
    </Flex>
  );
}

/** Who can see her papers from outside? */
export function VettingLinksPanel({ vessel: { id, name, active } }: { vessel: Vessel }): ReactElement {
  const query = useReadAll(vettingLinks.list, { vesselId: id });
  const mayShare = useMay()('vetting-link.write') && active;
  return (
    <Panel
      flush
      title="Vetting links"
      action={
        <DialogButton label="Share her papers" title={`Share the papers of ${name}`} offered={mayShare}>
          {(close) => <ShareForm vesselId={id} close={close} />}
        </DialogButton>
      }
    >
      <Loaded query={query}>
        {({ items }) =>
          items.length === 0 ? (
            <NoRows>A link shows a charterer her papers as they stand, with no costs and no names.</NoRows>
          ) : (
            <Stack as="ul" gap="0" divideY="1px">
              {items
                .toSorted((a, b) => Number(b.state === 'open') - Number(a.state === 'open'))
                .map((link) => (
                  <LinkRow key={link.id} link={link} />
                ))}
            </Stack>
          )
        }
      </Loaded>
    </Panel>
  );
}
