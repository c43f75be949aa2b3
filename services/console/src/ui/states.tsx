import type { ReactNode } from "react";
import { Icon, type IconName } from "./icon.tsx";
import { Notice } from "./notice.tsx";

interface Query<T> {
  readonly data: T | undefined;
  readonly error: Error | null;
  refetch(): unknown;
}

/** What has been loaded stays in view when a refresh fails, under a warning. */
export function Loaded<T>({ query, children }: { query: Query<T>; children(data: T): ReactNode }) {
  const { data, error, refetch } = query;
  if (data === undefined) return error ? <Failure error={error} onRetry={() => refetch()} /> : <Loading />;
  return (
    <>
      {error && (
        <Notice tone="warn">
          This may be out of date. {error.message}{" "}
          <button type="button" onClick={() => refetch()}>
            Try again
          </button>
        </Notice>
      )}
      {children(data)}
    </>
  );
}

export function Loading() {
  return (
    <div className="loading" role="status" aria-label="Loading">
      <span />
      <span />
      <span />
    </div>
  );
}

export function Empty({ icon = "info", title, children }: { icon?: IconName; title: string; children?: ReactNode }) {
  return (
    <div className="empty">
      <Icon name={icon} />
      <strong>{title}</strong>
      <p>{children}</p>
    </div>
  );
}

export function Failure({ error, onRetry }: { error: Error; onRetry(): void }) {
  return (
    <div className="empty" role="alert">
      <Icon name="bad" />
      <strong>This could not be loaded</strong>
      <p>{error.message}</p>
      <button type="button" onClick={onRetry}>
        Try again
      </button>
    </div>
  );
}
