import { Component, type ReactNode } from "react";
import { Failure } from "../ui/states.tsx";

/** A page that cannot be drawn says so, and leaves the others within reach. */
export class Boundary extends Component<{ children: ReactNode }, { error?: Error }> {
  override state: { error?: Error } = {};

  static getDerivedStateFromError(error: Error) {
    return { error };
  }

  override render() {
    const { error } = this.state;
    return error ? <Failure error={error} onRetry={() => location.reload()} /> : this.props.children;
  }
}
