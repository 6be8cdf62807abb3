import { Flex, Stack } from '@chakra-ui/react';
import { DAYS_TO_SIGN, signingLinks } from '@fairlead/contracts';
import {
  addDays,
  DialogButton,
  Form,
  FormButtons,
  Muted,
  needsResending,
  notify,
  TextField,
  useMay,
  useOperationForm,
  useReadAll,
  useToday,
} from '@fairlead/web-kit';
import type { ReactElement } from 'react';
import { LinkActions, LinkStatus } from '../link-parts';
import type { SignedWork } from './sign-button';

function LinkForm({ work, close }: { work: SignedWork; close: () => void }): ReactElement {
  const form = useOperationForm({
    operation: signingLinks.create,
    values: { ...work, to: '', expiresOn: addDays(useToday(), DAYS_TO_SIGN) },
    onDone: ({ sent }) => {
      notify(sent?.state === 'queued' ? `The link is on its way to ${sent.to}` : 'The link is ready to copy');
      close();
    },
  });
  return (
    <Form form={form} guarded={false}>
      <TextField name="to" label="Mail it to" type="email" hint="Leave this empty to copy the link yourself." />
      <TextField name="expiresOn" label="It works until" type="date" />
      <FormButtons submit="Make link" />
    </Form>
  );
}

export function SendLinkButton({ work }: { work: SignedWork }): ReactElement {
  return (
    <DialogButton label="Send a link" title="Ask the customer to sign" size="sm" offered={useMay()('sign-off.write')}>
      {(close) => <LinkForm work={work} close={close} />}
    </DialogButton>
  );
}

/** Those that still work. The timeline has the others. */
export function OpenLinks({ work }: { work: SignedWork }): ReactElement[] {
  const links = useReadAll(signingLinks.list, work).currentData?.items ?? [];
  return links
    .filter(({ state, logId }) => state === 'open' && logId === (work.logId ?? null))
    .map((link) => (
      <Flex key={link.id} gap="2" justify="space-between" align="center" wrap="wrap">
        <Stack gap="1" align="start" overflowWrap="anywhere">
          <LinkStatus link={link} />
          {link.sent && (
            <Muted>
              {needsResending(link.sent)
                ? `It was not mailed. Copy the link, and send it to ${link.sent.to} yourself.`
                : `Link for ${link.sent.to}`}
            </Muted>
          )}
        </Stack>
        <LinkActions link={link} revoke={signingLinks.revoke} />
      </Flex>
    ));
}
