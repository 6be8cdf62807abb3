import { Box, Flex, Grid, Heading, HStack, Link, Stack, Text } from '@chakra-ui/react';
import { auth } from '@fairlead/contracts';
import { LinkButton, useRead, useSession } from '@fairlead/web-kit';
import { Boxes, FileSpreadsheet, type LucideIcon, Plug, ShieldCheck, Ship, Signature } from 'lucide-react';
import type { ReactElement } from 'react';
import { Brand } from '../shell/brand';
import { ExampleOrder } from './example-order';

const abilities: { icon: LucideIcon; title: string; text: string }[] = [
  {
    icon: Signature,
    title: 'Orders go to the right people',
    text: 'A matrix by amount and division says who signs. Nobody approves their own order.',
  },
  {
    icon: Boxes,
    title: 'Stock adds up to the cent',
    text: 'Every receipt and issue is a movement at average cost, and a posted document never changes.',
  },
  {
    icon: Ship,
    title: 'Made for a slow link',
    text: 'Receive goods on a phone on the quay. What you typed stays on the device until it is sent.',
  },
  {
    icon: FileSpreadsheet,
    title: 'Start from your spreadsheets',
    text: 'Import items, vendors and opening stock, see each fault by row, and export any list.',
  },
  {
    icon: ShieldCheck,
    title: 'Access that IT can sign off',
    text: 'Roles, divisions, two-factor sign-in and single sign-on, checked on the server.',
  },
  {
    icon: Plug,
    title: 'Open to your other systems',
    text: 'Whatever a page can do, a program can do through the documented API, with a key of its own.',
  },
];

export function LandingPage(): ReactElement {
  const session = useSession();
  const maySignUp = useRead(auth.options, {}).data?.signUp !== 'closed';

  return (
    <Stack maxW="72rem" minH="100dvh" mx="auto" px={{ base: '4', md: '8' }} gap="0">
      <title>Fairlead · Operations for vessels and heavy assets</title>
      <Flex as="header" h="16" align="center" justify="space-between" fontSize="lg">
        <Brand />
        <LinkButton variant="outline" to={session ? '/dashboard' : '/auth'}>
          {session ? 'Dashboard' : 'Sign in'}
        </LinkButton>
      </Flex>

      <Box as="main" flex="1">
        <Grid
          templateColumns={{ base: 'minmax(0, 1fr)', lg: '5fr 6fr' }}
          gap={{ base: '8', lg: '14' }}
          py={{ base: '8', lg: '16' }}
          alignItems="center"
        >
          <Stack gap="5">
            <Heading as="h1" size={{ base: '3xl', md: '5xl' }} letterSpacing="tighter">
              From the order to the part on board
            </Heading>
            <Text fontSize="lg" color="fg.muted">
              Fairlead is the operations system for companies that run vessels and other heavy assets. Office and crew
              see the same order, who it is waiting on, and what has arrived.
            </Text>
            <HStack wrap="wrap">
              <LinkButton size="lg" to="/dashboard">
                Open Fairlead
              </LinkButton>
              {!session && maySignUp && (
                <LinkButton size="lg" variant="outline" to="/auth?mode=sign-up">
                  Sign up
                </LinkButton>
              )}
            </HStack>
          </Stack>
          <ExampleOrder />
        </Grid>

        <Grid templateColumns="repeat(auto-fit, minmax(min(18rem, 100%), 1fr))" gap="10" py="12" borderTopWidth="1px">
          {abilities.map(({ icon: Icon, title, text }) => (
            <Stack key={title} gap="1.5">
              <Box color="sea.fg">
                <Icon size={20} />
              </Box>
              <Heading as="h2" size="md">
                {title}
              </Heading>
              <Text color="fg.muted">{text}</Text>
            </Stack>
          ))}
        </Grid>
      </Box>

      <Flex as="footer" py="6" gap="3" justify="space-between" wrap="wrap" color="fg.muted" borderTopWidth="1px">
        A fairlead guides a line to where it must go.
        <Link href="/api/docs">API reference</Link>
      </Flex>
    </Stack>
  );
}
