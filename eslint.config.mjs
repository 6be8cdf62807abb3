import js from '@eslint/js';
import nx from '@nx/eslint-plugin';
import reactHooks from 'eslint-plugin-react-hooks';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import ts from 'typescript-eslint';

const tests = ['**/*.spec.ts', 'tests/**/*.ts'];
const browser = ['web/src/**/*.{ts,tsx}', 'libs/web-kit/src/**/*.{ts,tsx}'];
const serverPackages = ['@nestjs/*', 'typeorm', 'pg', 'nats'];

/** Which projects may import which, by the tags in each project.json. */
const arrows = [
  { sourceTag: 'type:shared', onlyDependOnLibsWithTags: ['type:shared'], bannedExternalImports: serverPackages },
  { sourceTag: 'type:server-lib', onlyDependOnLibsWithTags: ['type:shared', 'type:server-lib'] },
  { sourceTag: 'type:service', onlyDependOnLibsWithTags: ['type:shared', 'type:server-lib'] },
  { sourceTag: 'type:command', onlyDependOnLibsWithTags: ['type:shared', 'type:server-lib', 'type:service'] },
  {
    sourceTag: 'type:browser',
    onlyDependOnLibsWithTags: ['type:shared', 'type:browser'],
    bannedExternalImports: serverPackages,
  },
  { sourceTag: 'type:test', onlyDependOnLibsWithTags: ['type:shared', 'type:server-lib', 'type:test'] },
  { sourceTag: 'type:bench', notDependOnLibsWithTags: ['type:browser'] },
];

export default defineConfig(
  { ignores: ['dist', '.nx', '.fairlead*'] },
  js.configs.recommended,
  {
    plugins: { '@nx': nx },
    rules: { '@nx/enforce-module-boundaries': ['error', { depConstraints: arrows }], eqeqeq: 'error' },
  },
  { files: ['**/*.{mjs,cjs}'], languageOptions: { globals: globals.node } },
  { files: [...tests, '**/*.mts'], extends: [ts.configs.recommended] },
  {
    files: tests,
    rules: {
      'no-restricted-properties': [
        'error',
        {
          property: 'concurrent',
          message:
            'Modules load on first use, which Jest refuses in a test that runs on after its neighbour has ended.',
        },
      ],
    },
  },
  {
    files: ['**/*.{ts,tsx}'],
    ignores: tests,
    extends: [ts.configs.strictTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      '@typescript-eslint/consistent-type-imports': ['error', { fixStyle: 'inline-type-imports' }],
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/restrict-template-expressions': ['error', { allowNumber: true }],
      '@typescript-eslint/no-confusing-void-expression': [
        'error',
        { ignoreVoidReturningFunctions: true, ignoreArrowShorthand: true },
      ],
      '@typescript-eslint/no-extraneous-class': ['error', { allowEmpty: true }],
      '@typescript-eslint/no-unused-vars': ['error', { argsIgnorePattern: '^_' }],
      // An entity is spread into its contract's shape precisely in order to leave its methods behind.
      '@typescript-eslint/no-misused-spread': 'off',
      // It can't follow a generic entity, and takes Nest's option classes for more than shapes.
      '@typescript-eslint/no-unsafe-class-instance-assignment': 'off',
      'no-duplicate-imports': 'error',
    },
  },
  {
    files: ['gateway/**/*.ts', 'services/**/*.ts', 'libs/{service-kit,approvals}/**/*.ts'],
    ignores: tests,
    rules: {
      'no-restricted-syntax': [
        'error',
        {
          selector:
            'NewExpression[callee.name="Date"][arguments.length=0], MemberExpression[object.name="Date"][property.name="now"]',
          message: 'Take the time from the clock, which tests can set.',
        },
        {
          selector:
            'MemberExpression[property.name=/^(find|exists|count|getRepository$)/]:matches([object.name=/^(db|manager|database)$/], [object.property.name=/^(db|manager|database)$/])',
          message: "Read rows with the query builder, which the kit's `select` starts.",
        },
      ],
    },
  },
  { files: browser, extends: [reactHooks.configs.flat.recommended] },
);
