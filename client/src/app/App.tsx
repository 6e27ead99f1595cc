import { appText as t } from '@hairpin/shared/text/en/room/app';
import type { VNode } from 'preact';
import { useErrorBoundary } from 'preact/hooks';
import { visit } from '../browser/router';
import { Button, LinkButton } from '../ui/Button';
import { EmptyState } from '../ui/EmptyState';
import { Page } from '../ui/Page';
import { Toasts } from '../ui/Toast';
import { ROUTES } from './routes';

function Route({ path }: { readonly path: string }): VNode {
  const [crash] = useErrorBoundary((error) => console.error(error));
  if (crash) {
    return (
      <Page title={t('crashTab')}>
        <EmptyState page icon="warning" title={t('crash')} text={t('crashText')}>
          <Button kind="primary" onClick={() => location.reload()}>
            {t('reload')}
          </Button>
        </EmptyState>
      </Page>
    );
  }
  for (const [pattern, Screen] of ROUTES) {
    const match = pattern.exec(path);
    if (match) return <Screen params={match.slice(1)} />;
  }
  return (
    <Page title={t('noPage')}>
      <EmptyState page icon="search" title={t('noPage')} text={t('noPageText')}>
        <LinkButton kind="primary" href=".">
          {t('home')}
        </LinkButton>
      </EmptyState>
    </Page>
  );
}

export function App(): VNode {
  const { path, number } = visit.value;
  return (
    <>
      <Route key={number} path={path} />
      <Toasts />
    </>
  );
}
