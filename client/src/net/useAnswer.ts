import { useEffect, useState } from 'preact/hooks';

/** What `ask` resolves to, or nothing while it is on its way. It is asked again when `inputs` change. */
export function useAnswer<T>(ask: () => Promise<T>, inputs: readonly unknown[] = []): T | undefined {
  const [answer, setAnswer] = useState<T>();
  useEffect(() => {
    let wanted = true;
    setAnswer(undefined);
    void ask().then((value) => wanted && setAnswer(value));
    return () => {
      wanted = false;
    };
  }, [...inputs]);
  return answer;
}
