/** @jest-config-loader esbuild-register */
import type { Config } from 'jest';

/** Shared with the browser and cluster suites. */
export const compile: Config = {
  testEnvironment: '<rootDir>/server/src/testing/environment.ts',
  transform: {
    '\\.(tsx?|m?js)$': [
      '<rootDir>/scripts/jest-transform.mjs',
      { jsc: { target: 'esnext', transform: { react: { runtime: 'automatic', importSource: 'preact' } } } },
    ],
  },
  // These ship only as ES modules, and Jest runs CommonJS.
  transformIgnorePatterns: [
    '/node_modules/(?!(rou3|preact|@noble|flatqueue|clipper2-ts|@exodus|uqr|icu-minify|@formatjs|kysely|commander|cookie|htmlparser2|entities|dom[a-z-]+|fast-check|pure-rand)/)',
  ],
};

const config: Config = {
  ...compile,
  roots: ['<rootDir>/shared/src', '<rootDir>/server/src', '<rootDir>/client/src', '<rootDir>/scripts'],
  testMatch: ['**/*.test.ts?(x)'],
  // `npm run test:cluster` runs these, since each of their many servers takes a second to start.
  testPathIgnorePatterns: ['\\.process\\.test\\.ts$'],
  moduleNameMapper: { '\\.css$': '<rootDir>/client/src/testing/no-styles.ts' },
  globalSetup: '<rootDir>/server/src/testing/build.ts',
  // Looking up a global is very slow in Jest's sandbox, and the rules' inner loops use these.
  sandboxInjectedGlobals: ['Math', 'Infinity', 'Number'],
  testTimeout: 30_000,
  maxWorkers: '100%',
};

export default config;
