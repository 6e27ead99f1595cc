import { type Jobs, jobs } from './jobs';

export default function work({ name, input }: { name: keyof Jobs; input: never }): unknown {
  return jobs[name](input);
}
