import { uiText as t } from '@hairpin/shared/text/en/ui';
import { signal } from '@preact/signals';
import type { FunctionComponent, VNode } from 'preact';
import { Button } from './Button';
import { EmptyState, Loading } from './EmptyState';

const Failed = (): VNode => (
  <EmptyState icon="warning" title={t('notLoaded')} text={t('checkConnection')}>
    <Button onClick={() => location.reload()}>{t('retry')}</Button>
  </EmptyState>
);

/** A component whose code is fetched when it is first shown, or on `preload()`. */
export function lazy<P extends object>(
  load: () => Promise<FunctionComponent<P>>,
  Waiting: FunctionComponent = () => <Loading />,
): FunctionComponent<P> & { preload(): void } {
  const loaded = signal<FunctionComponent<P>>();
  let started = false;
  const preload = async (): Promise<void> => {
    if (started) return;
    started = true;
    loaded.value = await load().catch((error) => {
      console.error(error);
      return Failed;
    });
  };
  function Lazy(props: P): VNode {
    void preload();
    const Loaded = loaded.value;
    return Loaded ? <Loaded {...props} /> : <Waiting />;
  }
  return Object.assign(Lazy, { preload });
}
