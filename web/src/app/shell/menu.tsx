import { Box, Flex, HStack, IconButton, Stack } from '@chakra-ui/react';
import { useIsAboard } from '@fairlead/web-kit';
import { ChevronDown, ChevronRight } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { NavLink, useLocation } from 'react-router';
import { type Group, isUnder, useAboardPages, useNavigationGroups } from './navigation';

const linkLook = {
  h: { base: '9', lg: '7' },
  px: '2',
  rounded: 'l2',
  _hover: { bg: 'bg.muted', color: 'fg' },
  _currentPage: { bg: 'sea.muted', color: 'fg', fontWeight: 'medium' },
};

/** The group with the longest address that the path is under. */
function groupAt(path: string, groups: Group[]): Group | undefined {
  return groups
    .flatMap((group) => [group, ...group.pages].map((place) => ({ group, place })))
    .filter(({ place }) => isUnder(path, place))
    .toSorted((a, b) => b.place.to.length - a.place.to.length)[0]?.group;
}

export function Menu({ onNavigate }: { onNavigate?: () => void }): ReactElement {
  return (
    <Stack as="nav" aria-label="Main" flex="1" gap="0.5" px="3" py="1" overflowY="auto">
      {useIsAboard() ? <AboardPages onNavigate={onNavigate} /> : <Groups onNavigate={onNavigate} />}
    </Stack>
  );
}

/** Those aboard get a short list, and the office's groups only when they ask. */
function AboardPages({ onNavigate }: { onNavigate?: () => void }): ReactElement {
  const [showsAll, setShowsAll] = useState(false);
  return (
    <>
      {useAboardPages().map(({ label, to }) => (
        <HStack asChild key={to} {...linkLook} flexShrink="0" fontWeight="medium">
          <NavLink to={to} end={to === '/dashboard'} onClick={onNavigate}>
            {label}
          </NavLink>
        </HStack>
      ))}
      <HStack asChild {...linkLook} flexShrink="0" color="fg.muted" justify="space-between" cursor="pointer">
        <button type="button" aria-expanded={showsAll} onClick={() => setShowsAll(!showsAll)}>
          All pages {showsAll ? <ChevronDown size={14} /> : <ChevronRight size={14} />}
        </button>
      </HStack>
      {showsAll && <Groups onNavigate={onNavigate} />}
    </>
  );
}

/** The group of the open page is unfolded, and so is any that the user unfolds. */
function Groups({ onNavigate }: { onNavigate?: () => void }): ReactElement {
  const groups = useNavigationGroups();
  const current = groupAt(useLocation().pathname, groups);
  const [unfolded, setUnfolded] = useState<Record<string, boolean>>({});

  return (
    <>
      {groups.map((group) => {
        const { label, to, icon: Icon, pages } = group;
        const isOpen = unfolded[to] ?? group === current;
        return (
          <Box key={to}>
            <Flex align="center">
              <HStack asChild {...linkLook} flex="1" fontWeight="medium">
                <NavLink to={to} end onClick={onNavigate}>
                  <Icon size={16} /> {label}
                </NavLink>
              </HStack>
              {pages.length > 0 && (
                <IconButton
                  aria-label={`Pages of ${label}`}
                  aria-expanded={isOpen}
                  size={{ base: 'sm', lg: '2xs' }}
                  variant="plain"
                  color="fg.muted"
                  _hover={{ bg: 'bg.muted' }}
                  onClick={() => setUnfolded({ ...unfolded, [to]: !isOpen })}
                >
                  {isOpen ? <ChevronDown /> : <ChevronRight />}
                </IconButton>
              )}
            </Flex>
            <Box hidden={!isOpen} pb="1.5">
              {pages.map((page) => (
                <HStack asChild key={page.to} {...linkLook} ps="8" color="fg.muted">
                  <NavLink to={page.to} onClick={onNavigate}>
                    {page.label}
                  </NavLink>
                </HStack>
              ))}
            </Box>
          </Box>
        );
      })}
    </>
  );
}
