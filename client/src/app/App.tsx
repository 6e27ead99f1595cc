import type { VNode } from 'preact';
import { useErrorBoundary } from 'preact/hooks';
import { visit } from '../browser/router';
import { Button, LinkButton } from '../ui/Button';
import { EmptyState } from '../ui/EmptyState';
import { Page } from '../ui/Page';
import { Toasts } from '../ui/Toast';
import { ROUTES } from './routes';

function Route({ path }: { readonly path: string }): VNode {
  const [fault] = useErrorBoundary((error) => console.error(error));
  if (fault) {
    return (
      <Page title="Spun off">
        <EmptyState page icon="warning" title="This page spun off" text="Reloading puts it back on the road.">
          <Button kind="primary" onClick={() => location.reload()}>
            Reload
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
    <Page title="Wrong turn">
      <EmptyState page icon="search" title="Wrong turn" text="There is no page here. Check that the link is whole.">
        <LinkButton kind="primary" href=".">
          Go to the home page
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
