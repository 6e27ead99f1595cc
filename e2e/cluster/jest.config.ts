/** @jest-config-loader esbuild-register */
import type { Config } from 'jest';
import browser from '../jest.config';

const config: Config = { ...browser, rootDir: '../..', roots: ['<rootDir>/e2e/cluster'], testPathIgnorePatterns: [] };

export default config;
