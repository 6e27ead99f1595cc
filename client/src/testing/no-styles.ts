// Stands in for style sheets, which only the bundler can read.
export {};
