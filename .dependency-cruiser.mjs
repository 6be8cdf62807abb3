/** The layers of the web app, each of which may import only those before it. */
const layers = ['shared', 'areas', 'overviews', 'app'];

const under = (...folders) => `^web/src/(?:${folders.join('|')})/`;

const rules = [
  ...layers.slice(0, -1).map((layer, at) => ({
    name: `${layer}-imports-nothing-above`,
    comment: `The layers, from the bottom, are ${layers.join(', ')}. Move what both need down to web/src/shared.`,
    from: { path: under(layer) },
    to: { path: under(...layers.slice(at + 1)) },
  })),
  {
    name: 'area-imports-no-other-area',
    comment: 'Move what two areas use to web/src/shared, or the page that needs both to web/src/overviews.',
    from: { path: under('areas/([^/]+)') },
    to: { path: under('areas'), pathNot: under('areas/$1') },
  },
  {
    name: 'no-reach-inside-an-area',
    comment: 'An area shows nothing but its index.ts. Move what you need to web/src/shared.',
    from: { pathNot: under('areas/[^/]+') },
    to: { path: under('areas/[^/]+'), pathNot: '^web/src/areas/[^/]+/index\\.ts$' },
  },
  {
    name: 'overview-imports-no-other-overview',
    comment: 'Move what two overviews use to web/src/shared.',
    from: { path: under('overviews/([^/]+)') },
    to: { path: under('overviews'), pathNot: under('overviews/$1') },
  },
  {
    name: 'feature-file-loads-no-page',
    comment: "Every feature's file is in the first load of the app. Name its pages in import().",
    from: { path: '\\.feature\\.ts$' },
    to: { dynamic: false, pathNot: '^web/src/shared/routing/feature\\.ts$' },
  },
  {
    name: 'no-cycle',
    comment: 'These files import each other. Move what both need to a third.',
    from: {},
    to: { circular: true },
  },
  {
    name: 'no-cycle-between-shared-folders',
    comment: 'These folders import each other. Move what both need to the more basic one.',
    scope: 'folder',
    from: { path: '^web/src/shared/[^/]+$' },
    to: { circular: true },
  },
  {
    name: 'feature-is-listed',
    comment: "Export the feature from its area's index.ts, or the app will not have its pages.",
    from: { path: '^web/src/main\\.tsx$' },
    to: { path: '\\.feature\\.ts$', reachable: false },
  },
];

export default {
  forbidden: rules.map((rule) => ({ ...rule, severity: 'error' })),
  options: {
    // ESLint guards the imports between projects, so only those within the app and within its kit are followed.
    includeOnly: '^(web|libs/web-kit)/src/',
    exclude: '\\.spec\\.ts$',
    tsPreCompilationDeps: true,
    skipAnalysisNotInRules: true,
  },
};
