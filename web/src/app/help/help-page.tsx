import '@fontsource-variable/inter';
import { Box, Flex, HStack, Link, Stack, Text } from '@chakra-ui/react';
import { LinkButton } from '@fairlead/web-kit';
import { type ReactElement, useEffect } from 'react';
import { type LoaderFunctionArgs, useLoaderData, useLocation } from 'react-router';
import type { Rendered, Section } from '../../../render-markdown.mts';
import { Brand } from '../../shared/sign-in/brand';
import { NotFoundPage } from '../shell/problem-pages';
import { prose } from './prose';

type GuidePage = Pick<Rendered, 'title' | 'sections' | 'html'>;

/** The build turns each file into a module of its own. */
const guide = import.meta.glob<GuidePage>('./*.md', { base: '../../../../docs/guide', import: 'default' });

export async function loadGuidePage({ params }: LoaderFunctionArgs): Promise<GuidePage | null> {
  return (await guide[`./${params.page ?? 'README'}.md`]?.()) ?? null;
}

function Contents({ sections }: { sections: Section[] }): ReactElement {
  return (
    <Stack as="nav" aria-label="On this page" hideBelow="lg" position="sticky" top="6" w="56" flexShrink="0" gap="1">
      <Text fontWeight="medium">On this page</Text>
      {sections.map(({ id, title }) => (
        <Link key={id} href={`#${id}`} minH="6" color="fg.muted">
          {title}
        </Link>
      ))}
    </Stack>
  );
}

/** The user's guide. It needs no sign-in, since those who can't sign in need it too. */
export function HelpPage(): ReactElement {
  const page = useLoaderData<typeof loadGuidePage>();
  const { hash } = useLocation();
  // The browser looked for the section before it was there.
  useEffect(() => {
    if (hash) document.getElementById(hash.slice(1))?.scrollIntoView();
    else scrollTo(0, 0);
  }, [page, hash]);
  if (!page) return <NotFoundPage />;

  return (
    <Box maxW="68rem" mx="auto" px={{ base: '4', md: '8' }} pb="16">
      <title>{`${page.title} · Fairlead help`}</title>
      <Flex as="header" h="16" align="center" justify="space-between" gap="2" fontSize="lg">
        <Brand />
        <HStack gap="1">
          <LinkButton variant="ghost" to="/help">
            All help
          </LinkButton>
          <LinkButton variant="outline" to="/dashboard">
            Open Fairlead
          </LinkButton>
        </HStack>
      </Flex>
      <Flex gap="12" pt="4" align="start">
        {/* This is the project's own text, and never a user's. */}
        <Box as="main" flex="1" minW="0" css={prose} dangerouslySetInnerHTML={{ __html: page.html }} />
        <Contents sections={page.sections.filter(({ level }) => level === 2)} />
      </Flex>
    </Box>
  );
}
