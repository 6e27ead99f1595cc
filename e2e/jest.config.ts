/** @jest-config-loader esbuild-register */
import type { Config } from 'jest';
import { compile } from '../jest.config';

const config: Config = {
  ...compile,
  rootDir: '..',
  roots: ['<rootDir>/e2e'],
  testMatch: ['**/*.test.ts'],
  testPathIgnorePatterns: ['<rootDir>/e2e/cluster/'],
  // Tests wait on conditions, so this is reached only by one that has failed.
  testTimeout: 300_000,
  // Without a GPU, one Chromium drawing boards already uses every core that it can get.
  maxWorkers: 1,
};

export default config;
